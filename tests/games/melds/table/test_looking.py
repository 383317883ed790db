"""What a small table folds away, or buries, can still be seen."""

import pytest

import kingswidget as kw
from tests.app.client import Client, stacks, words_in
from tests.games.melds.table.test_tray import CLASSIC, HKF, LIMBS, groups, sit


def kings(rules=None, hand="2C 8D"):
    position = {"hands": [hand, "4C"], "piles": {"N": "JS 10H 9C", "E": "5D"}, "phase": "play"}
    return Client(kw.Table(kw.Game.from_position(rules or kw.KingsInTheCorner(), position), pace="step"))


def with_their_melds(rules, melds, **more):
    position = {"hands": ["KH KS 4D", "5C", "5D", "5H"], "melds": [[], melds], "phase": "play", "discard": "6C"}
    return Client(kw.Table(kw.Game.from_position(rules, position | more), pace="step"))


@pytest.mark.parametrize("turn", [0, 1])
def test_another_side_names_what_it_owes_and_its_melds_are_one_tap_away_on_any_turn(turn):
    ada = with_their_melds(
        HKF, ["QS QS QC QC QH 2D 2C", "4H 4S JK"], turn=turn, feet=LIMBS["feet"], knees=["8C", "", "8H", ""]
    )
    assert ada.scene["felt"]["others"][0]["owes"] == "Owes: sevens, fives, wild, clean"
    ada.tap("side/1")
    fans = [part["items"][0]["cards"] for part in ada.scene["sheet"]["items"][-1]["items"]]
    assert [len(fan) for fan in fans] == [3, 7]
    assert "book of sevens" in words_in(ada.scene["sheet"])


def test_looking_at_another_side_keeps_the_tray():
    ada = with_their_melds(CLASSIC, [])
    ada.tap(*stacks("K K"), "side/1")
    assert "No melds yet." in words_in(ada.scene["sheet"])
    ada.tap("close")
    assert [sorted(group.split()) for group in groups(ada)] == [["KH", "KS"]]


def test_several_books_of_a_kind_are_one_goal():
    ada = with_their_melds(kw.HandKneeFoot(clean_books_needed=3), ["QS QS QC QC QH QH QD"], **LIMBS)
    assert "clean book 0/3" in [goal["label"] for goal in ada.scene["felt"]["mine"]["goals"]]
    assert "clean ×2" in ada.scene["felt"]["others"][0]["owes"]


@pytest.mark.parametrize(
    ("rules", "discard", "across"),
    [
        (CLASSIC, "5S JK 8H 9H 7C 6S KD", ["JK"]),
        (CLASSIC, "3H 8H", ["3H"]),
        (CLASSIC, "8H 2C", []),
        (CLASSIC, "8H 9H", []),
        (kw.Canasta(), "JK 8H", []),
    ],
)
def test_a_buried_card_that_freezes_the_pile_lies_across_it(rules, discard, across):
    pile = sit("KH 4D", rules, ["AH AS AD"], discard=discard).scene["felt"]["pile"]
    assert pile["across"] == across
    assert ("across" in pile["name"]) == bool(across)


def test_a_tap_spreads_a_pile_or_a_meld_but_a_refusal_takes_its_place():
    ada = kings()
    ada.tap("felt/N")
    assert ada.scene["story"][0]["cards"] == ["JS", "10H", "9C"]
    ada.tap("felt/N", "felt/2C", "felt/N")
    assert "refusal" in ada.scene["story"][0]["style"]

    bo = sit("KH 4D", melds=["AH AS AD 2C"])
    bo.tap("felt/meld/0")
    assert sorted(bo.scene["story"][0]["cards"]) == ["2C", "AD", "AH", "AS"]


@pytest.mark.parametrize(("must_play", "offered"), [("nothing", True), ("everything", False)])
def test_kings_offers_to_end_the_turn_only_when_it_may(must_play, offered):
    ada = kings(kw.KingsInTheCorner(must_play=must_play))
    assert (ada.game.why_not("end") is None) == offered == ("end your turn" in words_in(ada.scene["now"]))


def test_more_cards_than_can_be_spelt_are_still_refused():
    assert "do not have" in sit("KH 4D").game.why_not("meld " + "8H " * 120).text


def test_a_stack_that_is_all_picked_leaves_a_gap():
    ada = sit("KH 7D 7S 4D")
    ada.tap(*stacks("4 7"))
    assert [spot["key"] for spot in ada.scene["felt"]["hand"]] == [None, *stacks("7 K")]


def test_a_pile_whose_top_card_has_no_room_says_so_and_asks_for_no_pair():
    ada = sit("KH KS 4D 6D", HKF, ["KC KC KD KD KS KH"], "draw", "6C KC", **LIMBS)
    assert ada.scene["felt"]["state"]["label"] == "No room"
    assert not [move for move in ada.game.legal_moves() if move.verb == "take"]
    ada.tap("felt/pile")
    assert ada.note.startswith("Your kings have no room")
    ada.tap(*stacks("K"))
    assert "Add" not in ada.scene["felt"]["tray"]["text"]


def test_a_wild_card_on_top_both_blocks_and_freezes():
    assert sit("KH 4D", discard="8H 2C").scene["felt"]["state"]["label"] == "Blocked and frozen"


def test_a_refusal_marks_no_twin_in_the_hand():
    ada = sit("KH JK 4D", HKF, ["KH KH KS KS KD KD KC"], knees=["", "8D", "", "8S"], feet=LIMBS["feet"])
    ada.tap(*stacks("JK"), "felt/meld/0")
    felt = ada.scene["felt"]
    assert felt["mine"]["melds"][0]["marked"]
    assert not any(spot["marked"] for spot in felt["hand"])


def test_new_meld_before_the_draw_is_told_to_draw():
    ada = sit("KH KS KD 4D", phase="draw")
    ada.tap("felt/new")
    assert ada.note.startswith("You have not drawn yet.")
