"""A search for the ways to meld a whole hand, or all but the card to discard.

It works on counts: suits never matter, and a joker does what a two does. The checks judge what it proposes.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from kingswidget.engine.cards import JOKER, Card, Heap
from kingswidget.games.melds.laws import Laws
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import Melds
from kingswidget.games.melds.ranks import NATURAL_RANKS, WILD, by_rank, shape_of
from kingswidget.games.melds.shapes import check_shape, goal_met_by, is_closed, is_complete, kind_of, open_melds, owed

Plan = tuple[tuple[int, int, int], ...]
"""For each group of a move: its rank, and how many natural and wild cards it takes from the hand."""


class _Way(NamedTuple):
    """One way to meld all the cards of a rank: the wilds it uses, and the goals it meets."""

    wilds: int
    goals: tuple[str, ...]
    plan: Plan


_NOTHING = _Way(0, (), ())


@lru_cache(maxsize=4096)
def _ways(laws: Laws, rank: int, table: tuple[int, int], naturals: int, wilds: int) -> tuple[_Way, ...]:
    """`table` is the shape of the open meld. Ways that come to the same thing are given once."""
    ways: dict[tuple[int, tuple[str, ...]], _Way] = {} if naturals else {(0, ()): _NOTHING}
    room = laws.canasta_size - sum(table) if laws.canastas_close else naturals + wilds
    for used in range(min(wilds, room) + 1):
        laid = min(naturals, room - used)
        size = sum(table) + laid + used
        if not laid + used or check_shape(laws, rank, table[0] + laid, table[1] + used):
            continue
        completes = is_complete(laws, size) and not is_complete(laws, sum(table))
        goals = (goal_met_by(laws, kind_of(laws, rank, table[1] + used)),) if completes else ()
        closes = is_closed(laws, size)
        for rest in _ways(laws, rank, (0, 0), naturals - laid, wilds - used) if closes else [_NOTHING]:
            way = _Way(used + rest.wilds, tuple(sorted(goals + rest.goals)), ((rank, laid, used), *rest.plan))
            ways.setdefault((way.wilds, way.goals), way)
    return tuple(ways.values())


def plans(laws: Laws, melds: Melds, hand: Heap) -> Iterator[Plan]:
    """Plans that leave at most one card, and the side with every canasta that it needs."""
    stacks, table = by_rank(hand), open_melds(laws, melds)
    wilds = len(stacks.pop(WILD, ())) + len(stacks.pop(JOKER, ()))
    # Most hands fail here: only one card can be left over, so only one rank can be without a meld.
    stranded = 0
    for rank, cards in stacks.items():
        stranded += not _ways(laws, rank, shape_of(table[rank]) if rank in table else (0, 0), len(cards), wilds)
        if stranded > 1:
            return

    # For each rank: the ways to meld all its cards, and the ways to meld all but one.
    choices: list[list[tuple[_Way, int]]] = []
    for rank in (WILD, *NATURAL_RANKS):
        held, shape = len(stacks.get(rank, ())), shape_of(table.get(rank, ()))
        ways = [(way, 0) for way in _ways(laws, rank, shape, held, wilds)]
        if held:
            ways += [(way, 1) for way in _ways(laws, rank, shape, held - 1, wilds)]
        if not ways:
            return
        choices.append(ways)

    # The goals that the ranks from each place on could still meet.
    in_reach: list[set[str]] = [set()]
    for ways in reversed(choices):
        in_reach.insert(0, in_reach[0].union(*(way.goals for way, _ in ways)))
    dead_ends = set()

    def search(place: int, spare: int, kept: int, lacking: tuple[str, ...]) -> Iterator[Plan]:
        state = (place, spare, kept, lacking)
        if state in dead_ends or not in_reach[place].issuperset(lacking):
            return
        if place == len(choices):
            if spare + kept <= 1:
                yield ()
            return
        found = False
        for way, keeps in choices[place]:
            if way.wilds <= spare and kept + keeps <= 1:
                for rest in search(place + 1, spare - way.wilds, kept + keeps, _less(lacking, way.goals)):
                    found = True
                    yield way.plan + rest
        if not found:
            dead_ends.add(state)

    yield from search(0, wilds, 0, tuple(owed(laws, melds)))


def _less(lacking: tuple[str, ...], met: tuple[str, ...]) -> tuple[str, ...]:
    for goal in met:
        if goal in lacking:
            place = lacking.index(goal)
            lacking = lacking[:place] + lacking[place + 1 :]
    return lacking


def groups_for(plan: Plan, stacks: Mapping[int, Heap], wilds: Iterable[Card]) -> list[Group]:
    """The plan in cards, taking natural cards from their stacks and wild cards in the order given."""
    naturals = {rank: iter(stacks.get(rank, ())) for rank, _, _ in plan}
    spare = iter(wilds)
    return [Group((*islice(naturals[rank], laid), *islice(spare, used)), rank) for rank, laid, used in plan]
