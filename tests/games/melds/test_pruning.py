"""The listing's shortcuts know things that the checks know too. A check that changes without them fails here."""

import random
from collections import Counter
from functools import cache

import pytest

from kingswidget.engine.game import record_of
from kingswidget.games.melds import checks, listing, play
from kingswidget.games.melds.moves import DISCARDS
from tests.games.melds.brute_force import RULES, every_move, small_position
from tests.games.melds.scenes import KINGS, scene

HANDS = 60
LARGEST_HAND = 8
"""Some shortcuts apply only to a hand that is well short of going out."""

pytestmark = pytest.mark.parametrize("name", [name for name in RULES if name not in ("hkf-short-books", "hkf-small")])


@cache
def positions(name):
    rng = random.Random(f"pruning/{name}")
    # Two decks seldom leave a card in the hand for a meld that is complete.
    eighth_king = record_of(scene(RULES[name], "KH 4S 5C 8D 9S 9H", [KINGS])).position
    return [eighth_king, *(small_position(RULES[name], rng, LARGEST_HAND) for _ in range(HANDS))]


def ranks(move):
    return Counter(card.rank for card in move.cards)


def test_the_checks_allow_every_listed_move(name):
    for position in positions(name):
        assert [move for move in listing.legal_moves(position) if checks.check(position, move)] == [], position


def test_whatever_the_checks_allow_can_be_begun_by_a_listed_move(name):
    for position in positions(name):
        listed = [(move.verb, ranks(move)) for move in listing.legal_moves(position)]
        for move in every_move(position):
            assert any(verb == move.verb and part <= ranks(move) for verb, part in listed), (move, position)


def goes_out(position, move):
    after = play.apply(position, move)[0]
    if len(after.hands[0]) == 1 and move.verb == "meld" and not checks.check(after, DISCARDS[after.hand[0]]):
        after = play.apply(after, DISCARDS[after.hand[0]])[0]
    return after.is_out(0)


def test_a_way_out_is_found_just_when_the_checks_allow_one(name):
    for position in positions(name):
        if position.phase == "play" and not (position.reserves[0]):
            possible = any(goes_out(position, move) for move in every_move(position))
            assert (checks.way_out(position) is not None) == possible, position
