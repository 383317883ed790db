"""On small hands, every possible move is tried, and the outcome is compared with what `legal_moves()` lists.

Set BRUTE_FORCE_HANDS to try more hands for each rule set.
"""

import os
import random
from collections import namedtuple
from dataclasses import fields
from functools import cache

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.games.melds import checks, listing, play
from kingswidget.games.melds.moves import ASK
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import stack_of
from kingswidget.games.melds.settings import settings_of
from tests.games.melds.brute_force import RULES, every_move, small_position

HANDS = int(os.environ.get("BRUTE_FORCE_HANDS", "40"))
Parts = namedtuple("Parts", [field.name for field in fields(MeldPosition) if field.init])


def up_to_suits(position):
    def ranks(cards):
        return tuple(sorted(map(stack_of, cards)))

    melds = tuple(sorted(map(ranks, position.melds[0])))
    parts = Parts._make(getattr(position, name) for name in Parts._fields)
    return parts._replace(rules=None, hands=ranks(position.hands[0]), melds=melds, discard=ranks(position.discard))


def turn_is_over(position):
    return position.phase not in ("play", "answer")


def reach(start, moves_of):
    """Every way that seat 0's turn can end, and every position on the way, by the moves that `moves_of` gives."""
    seen, waiting = {}, [start]
    while waiting:
        position = waiting.pop()
        moves = moves_of(position)
        assert moves or position is start, f"stuck with {position}"
        for move in moves:
            after = play.apply(position, move)[0]
            if move != "draw" and (key := up_to_suits(after)) not in seen:
                seen[key] = after
                if not turn_is_over(after):
                    waiting.append(after)
    return seen


def endings(start, moves_of):
    return {key for key, position in reach(start, moves_of).items() if turn_is_over(position)}


def not_asking(position):
    return [move for move in every_move(position) if move != "ask"]


@cache
def positions(name):
    rng = random.Random(name)
    return [small_position(RULES[name], rng) for _ in range(HANDS)]


@pytest.mark.in_ci
@pytest.mark.parametrize("name", RULES)
def test_listed_moves_reach_every_end_of_a_turn_that_legal_moves_can(name):
    for position in positions(name):
        assert endings(position, listing.legal_moves) == endings(position, every_move), position


@pytest.mark.parametrize("name", RULES)
def test_a_listed_move_is_legal_and_cannot_be_split(name):
    for position in positions(name):
        listed = [move for move in listing.legal_moves(position) if move.verb in ("meld", "take")]
        legal = [move for move in every_move(position) if move.verb in ("meld", "take")]
        for move in listed:
            assert checks.check(position, move) is None
            target = up_to_suits(play.apply(position, move)[0])._replace(laid=False)
            for first in legal:
                if len(first.cards) < len(move.cards) and not turn_is_over(half := play.apply(position, first)[0]):
                    rest = (play.apply(half, second)[0] for second in every_move(half) if second.verb == "meld")
                    assert target not in {up_to_suits(after)._replace(laid=False) for after in rest}, (move, first)


@pytest.mark.parametrize("name", [name for name, rules in RULES.items() if settings_of(rules).ask_partner])
def test_only_a_player_who_can_go_out_may_ask_and_the_answer_binds(name):
    asked = 0
    for position in positions(name):
        if position.phase != "play" or position.reserves[0]:
            continue
        free = endings(position, not_asking)
        out = {end for end in free if end.went_out == 0}
        assert (checks.check(position, ASK) is None) == bool(out and len(position.hand) > 1), position
        if checks.check(position, ASK) is None:
            asked += 1
            assert endings(position._replace(answer="yes"), every_move) == out
            assert endings(position._replace(answer="no"), every_move) == free - out
    assert asked


def test_a_book_can_be_closed_and_its_rank_started_again_in_one_opening():
    written = {"hands": ["4S 4S 4S 4H 4H 4H 4D 4D 4D 4C 9C KD", "6C", "6D", "6H"], "phase": "play"}
    melds = [move for move in kw.Game.from_position(kw.HandKneeFoot(), written).legal_moves() if move.verb == "meld"]
    assert [[len(group.cards) for group in move.groups] for move in melds] == [[7, 3]]
    assert set(melds[0].cards) == set(parse_heap("4S 4H 4D 4C"))
