"""What a table shows beside the cards."""

import random
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.view import seen_in
from kingswidget.games.melds import status
from kingswidget.games.melds.moves import parse
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, FIVE_BOOKS, HKF, KINGS, before_draw, scene
from tests.tables import MELD_HOUSE_RULES, MELD_PRESETS, melds_attempt


def seen(game):
    return seen_in(game.view(game.turn))


def tray(game, move):
    move = parse(move)
    return status.so_far(seen(game), move.groups, move.verb == "take")


@pytest.mark.parametrize(
    ("rules", "pile", "seat", "state", "rule"),
    [
        (CLASSIC, "", 0, "empty", "take-pile"),
        (CLASSIC, "9C", 0, "open", "take-pile"),
        (CLASSIC, "9C", 1, "frozen", "frozen-until-open"),
        (CLASSIC, "2C 9C", 2, "frozen", "frozen-pile"),
        (CLASSIC, "2C 3S", 0, "blocked", "blocked-pile"),
        (FAMILY, "2C 3S", 1, "open", "take-pile"),
        (HKF, "2C 9C", 0, "open", "take-pair"),
    ],
)
def test_the_state_of_the_pile(rules, pile, seat, state, rule):
    found = status.pile_state(seen(before_draw(rules, "4D 5D", pile, [ACES])), seat)
    assert (found.state, found.explanation.rule.id) == (state, rule)


def test_the_points_to_open_are_zero_once_open():
    position = seen(scene(CLASSIC, "4D 5D", [ACES], scores=[3000, 1500]))
    assert [status.points_to_open(position, side) for side in (0, 1)] == [0, 90]


def goals(game):
    return [(str(label), str(brief), *counts) for label, brief, *counts in status.goals(seen(game), 0)]


def test_the_goals_that_a_side_owes():
    assert goals(scene(FAMILY, "4D")) == []
    two_players = scene(replace(CLASSIC, players=2), "4D 5D", [KINGS])
    assert goals(two_players) == [("canasta", "canasta", 2, 1)]
    assert goals(scene(HKF, "4D 6D", FIVE_BOOKS[::2])) == [
        ("book of sevens", "sevens", 1, 0),
        ("book of fives", "fives", 1, 1),
        ("wild book", "wild", 1, 0),
        ("clean book", "clean", 1, 1),
        ("dirty book", "dirty", 1, 0),
    ]


@pytest.mark.parametrize(
    ("rules", "meld", "state"),
    [
        (FAMILY, KINGS, (13, True, False, "clean", "natural canasta")),
        (FAMILY, "9S 9H JK", (9, False, False, "dirty", "mixed meld")),
        (HKF, FIVE_BOOKS[0], (7, True, True, "clean", "book of sevens")),
        (HKF, "JK 2C 2D", (2, False, False, "wild", "wild meld")),
    ],
)
def test_a_meld_is_named_in_its_games_own_words(rules, meld, state):
    *facts, name = status.meld_state(seen(scene(rules, "4D 5D")).settings, parse_heap(meld))
    assert (*facts, str(name)) == state


@pytest.mark.parametrize(
    ("move", "points", "state", "text"),
    [
        ("meld KH KS", 20, "unfinished", "So far two kings. A meld needs three."),
        ("meld KH KS KD", 30, "unfinished", "Add another meld."),
        ("meld 2C", 20, "unfinished", "So far a wild card. Add natural cards."),
        ("meld KH 2C JK", 80, "unfinished", "So far a king, a two and a joker. Add another king."),
        ("meld KH KS KD 2C", 50, "legal", "That is enough to open."),
        ("meld 9C", 10, "refused", "A meld needs three cards or more. That is only a 9."),
        ("meld KH QH", 20, "refused", "A king and a queen are not one rank. A meld needs cards that match, such as"),
    ],
)
def test_a_half_built_meld_is_told_how_far_it_has_got(move, points, state, text):
    found = tray(scene(CLASSIC, "KH KS KD QH QS QD 2C JK 9C 4D"), move)
    assert (found.points, found.minimum, found.state, found.explanation.text[: len(text)]) == (points, 50, state, text)


def test_an_empty_tray_is_unfinished():
    found = status.so_far(seen(scene(CLASSIC, "4D 5D")), [], False)
    assert (found.state, found.legal, found.move) == ("unfinished", False, None)


def test_a_hand_that_cannot_open_is_told_so():
    assert tray(scene(CLASSIC, "KH KS KD 9C 4D"), "meld KH KS KD").state == "refused"


def test_a_half_built_take_counts_the_top_card():
    game = before_draw(HKF, "KH KS 4D 6D", "KD", [ACES])
    assert tray(game, "take").explanation.text == "The top card is the king of diamonds. Add two kings from your hand."
    assert tray(game, "take KH").state == "unfinished"
    assert tray(game, "take KH KS")[:3] == (30, 0, "legal")
    assert tray(before_draw(HKF, "KH 2C 4D 6D", "KD", [ACES]), "take KH").state == "refused"


def test_a_tray_on_the_way_to_going_out_is_not_scolded():
    assert tray(scene(CLASSIC, "KH KH", ["KS KS KD KD KC"]), "meld KH").state == "unfinished"
    assert tray(scene(CLASSIC, "3S 3S 3C KH 4D", [KINGS]), "meld 3S 3S 3C").state == "unfinished"
    assert tray(scene(CLASSIC, "3S 3S 3C 9C 4D", [KINGS]), "meld 3S 3S 3C").state == "refused"


@pytest.mark.parametrize("name", MELD_PRESETS | MELD_HOUSE_RULES)
def test_the_tray_agrees_with_the_rules_and_never_refuses_the_start_of_a_legal_move(name):
    rng = random.Random(name)
    game = kw.Game((MELD_PRESETS | MELD_HOUSE_RULES)[name], seed=3)
    while not game.rounds and len(game.history) < 300:
        attempt = melds_attempt(game, rng)
        if attempt.startswith(("meld", "take")):
            found, refused = tray(game, attempt), game.why_not(attempt)
            assert found.legal == (refused is None)
            assert found.state != "refused" or found.explanation == refused
        move = game.hint().move if rng.random() < 0.5 else rng.choice(game.legal_moves())
        for place, group in enumerate(move.groups if move.verb != "discard" else ()):
            for size in range(len(group.cards)):
                start = [*move.groups[:place], group._replace(cards=group.cards[:size])]
                assert status.so_far(seen(game), start, move.verb == "take").state != "refused", (move, start)
        game.play(move)
