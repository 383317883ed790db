"""The table's controller, through the messages that a page sends."""

import json
import subprocess
import sys

import pytest

import kingswidget as kw
from tests.app.client import Client, words_in

PILES = {"N": "5C", "E": "JD", "S": "4D 3C", "W": "9H"}


def sit(hand="4H 4S 8C KS", players=None, rules=None, phase="play", **options):
    position = {"hands": [hand, "9C 2S"], "piles": PILES, "stock": "7D 7S QH", "phase": phase}
    game = kw.Game.from_position(rules or kw.KingsInTheCorner(), position)
    return Client(kw.Table(game, players, **options))


def spots(ada, look):
    felt = ada.scene["felt"]
    return {spot["key"] for spot in (*felt["hand"], *felt["piles"], felt["stock"]) if spot.get(look)}


def test_a_card_then_a_place_plays_and_is_narrated_and_stays_marked():
    ada = sit()
    ada.tap("felt/4H")
    assert "Now tap a place for the 4 of hearts." in words_in(ada.scene["now"])
    ada.tap("felt/N")
    assert ada.note.startswith("You put the 4 of hearts on the 5 of clubs. It is one lower, and red goes on black.")
    assert ada.scene["flights"] == [{"cards": ["4H"], "source": "hand", "target": "N"}]
    assert spots(ada, "fresh") == {"felt/N"}


def test_a_wrong_move_marks_the_cards_and_names_the_rule():
    ada = sit()
    ada.tap("felt/4S", "felt/N")
    assert ada.note == "The 4 of spades is black, and so is the 5 of clubs. You need a red 4. Rule: Switch colours"
    assert spots(ada, "marked") == {"felt/4S", "felt/N"}
    assert ada.game.history == ()
    ada.tap("rule/build-colour")
    assert ada.note.startswith("Red goes on black.")


def test_a_pile_moves_by_taps_or_by_a_drag():
    ada, bob = sit(), sit()
    ada.tap("felt/S", "felt/N")
    bob.tap("felt/KS")
    bob.drag("felt/S", "felt/N")
    assert ada.game.history[0].move == bob.game.history[0].move == "move S N"


def test_tapping_a_picked_card_puts_it_down_and_an_empty_place_says_what_to_do():
    ada = sit()
    ada.tap("felt/4H", "felt/4H", "felt/NE")
    assert not spots(ada, "on")
    assert "Tap a card in your hand first" in ada.note


@pytest.mark.parametrize(("switch", "lit"), [(False, set()), (True, {"felt/N"})])
def test_showing_the_legal_places_is_a_switch(switch, lit):
    ada = sit(show_places=switch)
    ada.tap("felt/4H")
    assert spots(ada, "lit") == lit
    ada.tap("open/options", "switch/show_places", "close")
    assert spots(ada, "lit") == {"felt/N"} - lit


def test_jargon_is_explained_on_a_tap():
    ada = sit(phase="draw")
    ada.tap("term/stock")
    assert ada.note == "Stock: The face-down cards in the middle. You draw from it."


def test_ending_with_a_play_left_is_nudged_once():
    ada = sit()
    ada.tap("felt/end")
    assert (ada.game.turn, ada.note) == (0, "Wait! You can still make a play.")
    ada.tap("show")
    assert ada.scene["arrow"] == ["felt/KS", "felt/NE"]
    ada.tap("felt/end", "anyway")
    assert ada.game.turn == 1


def test_a_hint_gives_the_rule_then_the_place_then_the_move():
    ada = sit()
    ada.tap("hint")
    assert "A king starts an empty corner." in ada.note
    assert (spots(ada, "star"), ada.scene["arrow"]) == (set(), [])
    ada.tap("hint")
    assert (spots(ada, "star"), ada.scene["arrow"]) == ({"felt/NE"}, [])
    ada.tap("hint")
    assert "Put the king of spades in a corner." in ada.note
    assert ada.scene["arrow"] == ["felt/KS", "felt/NE"]


def test_undo_stops_at_the_draw():
    ada = sit(phase="draw")
    ada.tap("felt/stock", "felt/4H", "felt/N", "undo", "undo")
    assert [step.move for step in ada.game.history] == ["draw"]
    assert "peek" in ada.note


def test_undo_stops_at_an_end_that_drew_and_at_a_bots_move():
    ada = sit(rules=kw.KingsInTheCorner(draw="end"))
    ada.tap("felt/end", "anyway", "undo")
    assert "peek" in ada.note
    ada.tap("step", "undo")
    assert len(ada.game.history) == 2


def test_the_page_asks_for_each_bot_step_and_a_bots_card_is_never_sent():
    ada = sit()
    ada.tap("felt/end", "anyway")
    assert ada.scene["wait"]["key"] == "step"
    ada.tap("felt/4H")
    assert "Owl is playing now" in ada.note
    ada.tap("step")
    assert ada.note.startswith("Owl drew a card.")
    ada.tap("open/steps")
    assert ada.scene["wait"] is None
    assert not any(secret in json.dumps(ada.scene) for secret in ("QH", "queen of hearts", "9C", "7S"))


def test_at_the_step_pace_a_bot_waits_for_a_tap():
    ada = sit(pace="step")
    ada.tap("felt/end", "anyway")
    assert ada.scene["wait"] is None
    assert "step" in ada.keys


@pytest.mark.parametrize(("bot", "why"), [(lambda *_: "end", "not drawn yet"), (lambda *_: 1 / 0, "ZeroDivisionError")])
def test_a_bot_that_fails_is_reported_and_not_asked_again(bot, why):
    ada = sit(players=["Ada", bot])
    ada.tap("felt/end", "anyway", "step")
    assert "Owl could not move" in ada.note
    assert why in ada.note
    assert ada.scene["wait"] is None


def test_people_who_share_a_screen_get_a_cover_between_turns():
    both = sit(players=["Ada", "Bob"])
    assert "4H" not in json.dumps(both.scene)
    both.tap("uncover", "felt/end", "anyway")
    assert both.scene["sheet"]["title"] == "Pass the screen to Bob"
    assert not any(card in json.dumps(both.scene) for card in ("4H", "9C"))
    both.tap("uncover")
    assert "felt/9C" in both.keys
    assert "4H" not in json.dumps(both.scene)


def test_open_hands_need_no_cover():
    both = sit(players=["Ada", "Bob"], open_hands=True)
    assert both.scene["sheet"] is None
    assert both.scene["seats"][1]["cards"] == ["2S", "9C"]


def test_the_score_sheet_itemises_the_round_and_deals_the_next():
    ada = sit("4H", players=["<b>Zoë</b>", kw.bot()])
    ada.tap("felt/4H", "felt/N")
    said = words_in(ada.scene["sheet"])
    assert "You had no cards left, and won the round!" in said
    assert "<b>Zoë</b> no cards left 0" in said
    assert "Owl 2 cards left × 1 point 2" in said
    ada.tap("deal")
    assert (ada.scene["sheet"], ada.game.turn) == (None, 1)


def test_play_again_starts_a_new_game_and_leaves_the_old_one():
    old = kw.Game(kw.KingsInTheCorner(target=1), seed=7)
    while not old.winners:
        old.play(old.hint())
    ada = Client(kw.Table(old))
    ada.tap("new")
    assert (old.phase, ada.widget.game.phase, ada.widget.game.rules) == ("over", "draw", old.rules)


@pytest.mark.parametrize(("target", "said"), [(2, "You won the match with 0 points."), (50, "Deal the next round")])
def test_a_written_position_is_started_again_in_the_same_game(target, said):
    ada = sit("4H", rules=kw.KingsInTheCorner(target=target))
    puzzle, position = ada.game, ada.game.position()
    ada.tap("felt/4H", "felt/N")
    assert (said in words_in(ada.scene["sheet"]), ada.controls["new"]["label"]) == (True, "Start again")
    ada.tap("new")
    assert (ada.widget.game is puzzle, puzzle.position(), puzzle.history, puzzle.rounds) == (True, position, (), ())


def test_starting_again_goes_back_past_a_draw_and_nothing_replaces_a_puzzle():
    ada = sit(phase="draw")
    ada.tap("felt/stock", "open/options")
    assert "New game" not in words_in(ada.scene)
    ada.tap("open/leave", "new")
    assert (ada.widget.moves, ada.game.view(0).hand) == ((), sit().game.view(0).hand)


def test_the_table_follows_code_until_it_is_closed_but_not_a_copy():
    ada = sit()
    ada.tap("felt/4H")
    ada.game.copy().play("play 4H N")
    assert "felt/4H" in ada.keys
    ada.game.play("play 4H N")
    assert "felt/4H" not in ada.keys
    ada.game.undo()
    assert "felt/4H" in ada.keys
    ada.widget.close()
    ada.game.play("play 4H N")
    assert "felt/4H" in ada.keys


def test_a_replayed_tap_is_dropped_even_after_an_undo():
    ada = sit(hand="8D 6D")
    ada.game.play("move S N")
    ada.tap("felt/8D")
    message = {"at": ada.scene["at"], "key": "felt/S"}
    ada.send(message)
    ada.tap("undo", "felt/6D")
    ada.send(message)
    assert len(ada.game.history) == 1


@pytest.mark.parametrize(
    "message",
    [
        None,
        "end",
        [],
        {"key": 3},
        {"key": "deal"},
        {"key": "anyway"},
        {"key": "felt/9C"},
        {"key": "open/__class__"},
        {"key": "felt/4H", "onto": ["N"]},
        {"key": "felt/4H", "onto": "felt/X"},
        {"key": "felt/4H", "onto": "undo"},
        {"key": "felt/end", "text": "x" * 10_000},
        {"key": "x" * 1_000_000},
        {"key": "felt/end", "file": "game.json"},
        {"stored": {"progress/kings": ["x"]}},
        {"opened": 7},
    ],
    ids=lambda message: str(message)[:40],
)
def test_a_malformed_message_changes_nothing(message):
    ada = sit()
    before = ada.scene
    ada.send({"at": before["at"]} | message if isinstance(message, dict) else message)
    assert ada.scene == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": ["Ada"]}, "one entry for each seat: 2, not 1"),
        ({"players": "Ada"}, "must be a list"),
        ({"players": ["Ada", 3]}, "a name or a bot"),
        ({"players": ["Ada", " "]}, "a name or a bot"),
        ({"players": ["Ada", "B" * 41]}, "up to 40 characters"),
        ({"pace": "warp"}, "'slow', 'normal' or 'fast'"),
        ({"game": kw.KingsInTheCorner()}, "needs a game"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        kw.Table(**{"game": kw.Game(kw.KingsInTheCorner())} | arguments)


def test_playing_by_code_loads_no_widget_library():
    code = (
        "import sys, kingswidget as kw; kw.Game(kw.KingsInTheCorner())._repr_svg_();"
        "print({'ipywidgets', 'anywidget', 'IPython', 'voila'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_was_it_luck_counts_wins_and_replays_the_deal_from_the_other_seat():
    ada = Client(kw.Table(kw.Game(kw.KingsInTheCorner(), seed=7)))
    other_hand = ada.game.view(1).hand
    while not ada.game.rounds:
        ada.advance()
    ada.tap("luck")
    assert "We played your hand 150 times, and it won" in words_in(ada.scene["sheet"])
    ada.tap("swap")
    assert (ada.game.view(0).hand, ada.game.turn) == (other_hand, 1)
    while not ada.game.rounds:
        ada.advance()
    ada.tap("new", "deal")
    assert ada.game is ada.widget.game
    assert len(ada.game.rounds) == 1
