"""Moves and positions as people write them, and saved games."""

import pytest

import kingswidget as kw
from kingswidget.engine.cards import KING, parse_heap
from kingswidget.games.melds.moves import Group, make_move, parse
from tests.files import SAMPLES
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, HKF, KINGS, scene


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("MELD 7♥ 7s 2c,qh qs qd", "meld 7H 7S 2C, QH QS QD"),
        ("meld jk on t", "meld JK on 10"),
        ("meld KH 2C on K", "meld KH 2C"),
        ("meld 2C on 2", "meld 2C"),
        ("take , QH QS QD", "take, QH QS QD"),
        ("meld KH KS KD,", "meld KH KS KD"),
    ],
)
def test_a_move_has_one_spelling(typed, move):
    assert parse(typed) == parse(move) == move


def test_a_move_can_be_built_from_groups():
    move = make_move("take", [Group(()), Group(parse_heap("2C"), KING), Group(())])
    assert (move, move.verb, move.groups[1].rank) == ("take, 2C on K", "take", KING)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "There is no move called"),
        ("mled KH", "Did you mean 'meld'"),
        ("meld", "Write it like this: meld 7H"),
        ("meld KX", "There is no card called 'KX'"),
        ("meld 2C on", "'on' and a rank"),
        ("meld on K", "'on' and a rank"),
        ("meld 2C on 15", "'on' and a rank"),
        ("discard 4H 5H", "Write it like this: discard 7H"),
        ("draw 2", "Write it like this: draw"),
    ],
)
def test_a_move_that_cannot_be_read_is_refused_with_the_cure(typed, message):
    with pytest.raises(ValueError, match=message):
        kw.Game(FAMILY, seed=1).why_not(typed)


@pytest.mark.parametrize(
    ("rules", "written", "message"),
    [
        (FAMILY, {"melds": [["KH QH JH"], []]}, "KH QH JH is not a meld"),
        (FAMILY, {"melds": [["3H 3D 3S"], []]}, "cannot be empty or hold a red three"),
        (FAMILY, {"melds": [[ACES, "AC AC AH"], []]}, "two open melds of aces"),
        (FAMILY, {"melds": [ACES, []]}, "must be a list"),
        (FAMILY, {"melds": [[]]}, "one entry for each side"),
        (FAMILY, {"discard": "KH KH KH"}, "names KH 3 times"),
        (FAMILY, {"red_threes": ["3S", ""]}, "only 3H and 3D"),
        (FAMILY, {"hands": ["3H 4D", "5C", "5D", "5H"]}, "never stays in a hand"),
        (FAMILY, {"knees": ["", "", "", ""]}, "no position key called 'knees'"),
        (FAMILY, {"stock": ""}, "the round would be over"),
        (FAMILY, {"phase": "answer"}, "phase must be"),
        (FAMILY, {"phase": "over"}, "the phase cannot be 'over'"),
        (FAMILY, {"went_out": 1}, "Seat 1 still has cards"),
        (CLASSIC, {"hands": ["4D", "", "5D", "5H"]}, "Seat 1 has no cards"),
        (CLASSIC, {"phase": "play"}, "has one card and may not go out"),
        (CLASSIC, {"phase": "answer"}, "needs two cards to have asked"),
        (HKF, {"melds": [[KINGS + " KH"], []]}, "A book stops at 7"),
        (HKF, {"melds": [[KINGS], []], "knees": ["8C", "", "", ""]}, "would have picked up its knee"),
        (HKF, {"round": 5}, "from 1 to 4"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cure(rules, written, message):
    with pytest.raises(ValueError, match=message):
        kw.Game.from_position(rules, {"hands": ["4D", "5C", "5D", "5H"]} | written)


def test_a_written_yes_that_cannot_be_obeyed_does_not_trap_the_player():
    assert scene(CLASSIC, "4D 9C QH", [ACES], answer="yes").legal_moves() == ("discard 4D", "discard 9C", "discard QH")


@pytest.mark.parametrize(
    ("name", "rules", "scores"), [("canasta", CLASSIC, (225, 480)), ("hand-knee-foot", HKF, (16285, 15770))]
)
def test_a_format_1_save_still_opens(name, rules, scores):
    game = kw.load(SAMPLES / f"{name}-format-1.json")
    assert (game.rules, game.scores, game.view(0).round) == (rules, scores, 2)
