"""The tray, and what the meld table always shows."""

import pytest

import kingswidget as kw
from tests.app.client import Client, stacks, words_in
from tests.games.melds.scenes import ACES, before_draw, scene

CLASSIC, HKF = kw.Canasta.classic(), kw.HandKneeFoot()
LIMBS = {"knees": ["8C", "8D", "8H", "8S"], "feet": ["9C", "9D", "9H", "9S"]}


def sit(hand, rules=CLASSIC, melds=(), phase="play", discard="6C", show_places=False, **more):
    position = {"hands": [hand, "5C", "5D", "5H"], "melds": [melds, []], "discard": discard, "phase": phase}
    return Client(kw.Table(kw.Game.from_position(rules, position | more), show_places=show_places))


def tray(ada):
    return ada.scene["felt"]["tray"]


def groups(ada):
    return [" ".join(group["cards"]) for group in tray(ada)["groups"]]


def test_the_hand_is_stacked_by_rank_with_wilds_first_and_aces_last():
    hand = sit("AH KH KS 4D 2C JK KD").scene["felt"]["hand"]
    assert [stack["name"] for stack in hand] == ["joker", "2 of clubs", "4 of diamonds", "three kings", "ace of hearts"]


def test_a_half_built_opening_gets_so_far_and_a_running_count():
    ada = sit("KH KS KD QH QS 2C 4D 9C")
    ada.tap(*stacks("K K"))
    assert tray(ada)["text"] == "So far two kings. A meld needs three."
    ada.tap(*stacks("K"))
    assert (tray(ada)["count"], tray(ada)["ready"], ada.scene["story"]) == ("30 of 50 points", False, [])
    ada.tap(*stacks("Q Q 2"))
    assert (tray(ada)["count"], tray(ada)["ready"]) == ("70 points", True)
    ada.tap("felt/lay")
    assert len(ada.game.view(0).melds[0]) == 2
    assert groups(ada) == []


def test_wild_cards_go_to_the_groups_that_are_short():
    ada = sit("KH KS QH QS 2C JK 4D 9C")
    ada.tap(*stacks("K K Q Q 2 JK"))
    assert groups(ada) == ["KH KS JK", "QH QS 2C"]


def test_a_card_that_can_only_be_discarded_is_not_scolded():
    ada = sit("KH KS 4D")
    ada.tap(*stacks("4"))
    assert (tray(ada)["text"], ada.scene["story"]) == ("So far a 4.", [])
    ada.tap("felt/pile")
    assert ada.game.history[0].move == "discard 4D"


def test_a_refusal_does_the_sum_and_the_tray_stays_to_be_mended():
    ada = sit("6H 6S 6D KH KS KD 2C JK 9C 4D", scores=[1600, 0])
    ada.tap(*stacks("6 6 6 K K K 2"), "felt/new")
    assert ada.note.startswith("Three 6s and three kings with a two make 65. You need 90.")
    ada.tap(*stacks("JK"), "felt/new")
    assert len(ada.game.history) == 1


def test_a_run_can_be_tried_and_is_refused_as_a_run():
    ada = sit("7H 8H 9H 4D 4S")
    ada.tap(*stacks("7 8 9"), "felt/lay")
    assert "rule/meld-rank" in ada.keys


def test_cards_are_put_back_one_at_a_time_or_all_at_once():
    ada = sit("KH KS KD KC 4D 9C")
    ada.tap(*stacks("K"), "felt/all", *stacks("4"), "felt/back/0")
    assert [len(group.split()) for group in groups(ada)] == [3, 1]
    ada.tap("felt/discard")
    assert "just one card" in ada.note
    ada.tap("felt/clear")
    assert groups(ada) == []


def test_a_wild_card_joins_the_meld_that_is_tapped_or_dropped_on():
    ada = sit("2C JK 4D 9C", melds=["KH KS KD", "QH QS QD"])
    ada.tap(*stacks("2"), "felt/meld/1")
    ada.drag(*stacks("JK"), "felt/meld/0")
    assert [step.move for step in ada.game.history] == ["meld 2C on Q", "meld JK on K"]


def test_a_meld_is_dragged_a_card_at_a_time_and_a_drag_to_the_pile_discards():
    ada = sit("AH AS AD 4D 9C")
    for _ in range(3):
        assert (ada.game.history, ada.scene["story"]) == ((), [])
        ada.drag(*stacks("A"), "felt/new")
    ada.tap(*stacks("9"))
    ada.drag(*stacks("4"), "felt/pile")
    assert [step.move for step in ada.game.history] == ["meld AD AH AS", "discard 4D"]


def test_a_take_counts_the_top_card_in_whatever_order_the_cards_are_picked():
    ada = sit("KH KS QH QS 2C 9C 4D", phase="draw", discard="KD QD KC")
    ada.tap("felt/pile")
    assert "Add two kings from your hand" in ada.note
    ada.tap(*stacks("Q Q 2 K K"))
    assert tray(ada)["count"] == "70 points"
    ada.tap("felt/pile")
    assert ada.game.history[0].move == "take KH KS, QH QS 2C"


@pytest.mark.parametrize(
    ("discard", "label", "why"),
    [("6C", "Not blocked", "6 of clubs"), ("2C 6C", "Frozen", "2 of clubs"), ("3S", "Blocked", "3 of spades")],
)
def test_the_piles_state_and_its_reason_are_in_sight(discard, label, why):
    state = sit("KH 4D", melds=["AH AS AD"], discard=discard, phase="draw").scene["felt"]["state"]
    assert state["label"] == label
    assert why in state["text"]


@pytest.mark.parametrize("moment", [{"phase": "play"}, {"phase": "draw", "turn": 1}])
@pytest.mark.parametrize(
    ("rules", "melds", "discard", "said"),
    [
        (CLASSIC, ["AH AS AD"], "6C", ""),
        (CLASSIC, ["AH AS AD"], "2C 6C", "The 2 of clubs in the pile has frozen it."),
        (CLASSIC, [], "6C", "The pile is frozen for you until your side opens."),
        (HKF, [], "6C", ""),
    ],
)
def test_only_a_player_who_has_yet_to_draw_is_told_how_to_take_the_pile(moment, rules, melds, discard, said):
    assert sit("KH 4D", rules, melds, discard=discard, **moment).scene["felt"]["state"]["text"] == said


def test_books_are_told_apart_and_the_ones_owed_are_listed():
    melds = ["KS KS KS KD KD KC KC", "QS QS QC QC QH 2D 2C", "4H 4S JK"]
    ada = sit("KH 6D", HKF, melds, knees=["", "8D", "", "8S"], feet=LIMBS["feet"])
    felt = ada.scene["felt"]
    assert [meld["tag"] for meld in felt["mine"]["melds"]] == ["1 wild", "Dirty", "Clean"]
    owed = [goal["label"] for goal in felt["mine"]["goals"] if not goal["done"]]
    assert owed == ["book of sevens", "book of fives", "wild book"]
    assert [limb["label"] for limb in felt["limbs"]] == ["Foot"]
    ada.tap(*stacks("K"), "felt/meld/0")
    assert "rule/closed-book" in ada.keys


def test_a_second_meld_of_wilds_alone_is_started_with_next_meld():
    ada = sit("4H 4S 4D 2C 2D 2H 6D 6S", HKF, **LIMBS)
    ada.tap(*stacks("4 4 4"), "felt/next", *stacks("2 2 2"), "felt/lay")
    assert [len(meld) for meld in ada.game.view(0).melds[0]] == [3, 3]


def test_the_legal_places_light_up():
    ada = sit("KH 4D 9C", melds=["QH QS QD", "KS KD KC"], show_places=True)
    ada.tap(*stacks("K"))
    felt = ada.scene["felt"]
    assert [spot["lit"] for spot in (*felt["mine"]["melds"], felt["pile"], felt["stock"])] == [False, True, True, False]


def test_asking_a_bot_partner_and_answering_one():
    canasta = ["KS KS KD KD KC KC KH"]
    ada = sit("KH 4D", melds=canasta)
    ada.tap("felt/ask", "step")
    assert ada.note.startswith("Fox said")
    ada.tap("undo")
    assert ada.note == "Fox has answered you, so you cannot take your question back."
    game = kw.Game.from_position(
        CLASSIC, {"hands": ["4C", "5C", "KH 4D", "5H"], "melds": [canasta, []], "turn": 2, "phase": "play"}
    )
    game.play("ask")
    ada = Client(kw.Table(game))
    assert "Your partner asks to go out" in words_in(ada.scene["now"])
    ada.tap("felt/no")
    assert game.history[-1].move == "no"


def test_a_blocked_pile_is_not_offered():
    assert words_in(sit("KH KS 4D", phase="draw", discard="3C").scene["now"][-1]) == "Tap the stock to draw."


def test_a_hint_puts_back_cards_that_are_not_its_move():
    ada = sit("KH KS KD 9C 9D 4D 6S", melds=["AH AS AD"])
    ada.tap(*stacks("4 6"), "hint")
    assert groups(ada) == ["4D", "6S"]
    ada.tap("hint", "hint")
    assert groups(ada) == []
    assert ada.scene["arrow"][0].startswith("felt/stack/")


def test_a_hint_that_adds_one_card_and_then_a_wild_elsewhere_can_be_followed():
    ada = sit("5C 2D 9D 9C", melds=["5H 5S 5D", "KH KS KD"])
    assert "felt/next" in ada.make("meld 5C, 2D on K")


def test_the_panel_tells_all_that_happened_since_the_players_last_turn():
    ada = Client(kw.Table(kw.Game(CLASSIC, seed=7), pace="step"))
    while ada.game.turn == 0:
        ada.advance()
    while ada.game.turn != 0:
        ada.advance()
    assert all(f"{name} discarded" in words_in(ada.scene["story"]) for name in ("Owl", "Fox", "Bear"))


def test_the_tray_keeps_its_total_when_its_cards_cannot_open():
    ada = sit("7H 7S 2C 9C 4D", kw.Canasta(), [])
    ada.tap(*stacks("7 7 2"))
    assert ada.scene["felt"]["tray"]["count"] == "30 of 50 points"


def test_a_player_is_told_why_play_goes_on_without_their_partner():
    position = {"hands": ["7H 9C", "5C", "", "5H"], "melds": [["KH KS KD"], []], "discard": "6C", "went_out": 2}
    ada = Client(kw.Table(kw.Game.from_position(kw.Canasta(), position)))
    partner = ada.scene["seats"][2]
    assert partner["counts"] == ["Went out"]
    assert f"{partner['name']} went out, and you play on." in words_in(ada.scene["now"])


def test_a_red_three_that_costs_has_a_stack_of_its_own():
    ada = Client(kw.Table(scene(kw.HandAndFoot(red_threes="penalty"), "3S 3C 3H 3D 9D", [ACES])))
    assert [spot["name"] for spot in ada.scene["felt"]["hand"]] == ["two red threes", "two 3s", "9 of diamonds"]
    ada.tap("felt/stack/15", "felt/pile")
    assert ada.game.history[0].move in ("discard 3H", "discard 3D")


@pytest.mark.parametrize("ranks", [(2, 2, 13, 13, 13), (13, 13, 13, 2, 2)])
def test_a_wild_card_is_taken_to_open_whichever_meld_is_picked_first(ranks):
    ada = Client(kw.Table(before_draw(kw.HandAndFoot(opening_minimums=[90]), "2S 2H KS KH KD 4D 6D", "9C 2D")))
    ada.tap(*(f"felt/stack/{rank}" for rank in ranks[:3]), *["felt/next"] * (ranks[0] != 2))
    ada.tap(*(f"felt/stack/{rank}" for rank in ranks[3:]), "felt/take")
    assert sorted(map(len, ada.game.view(0).melds[0])) == [3, 3]
