"""A search for the ways to meld a whole hand, or all but the card to discard.

It works on counts: suits never matter, and a joker does what a two does. The checks judge what it proposes.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.cards import JOKER, Card, Heap
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import Melds
from kingswidget.games.melds.ranks import NATURAL_RANKS, WILD, WILDS, rank_of, shape_of, stacks_of
from kingswidget.games.melds.settings import FEWEST_NATURALS, SMALLEST_MELD, Settings
from kingswidget.games.melds.shapes import (
    books_of,
    check_adding,
    goal_met_by,
    is_closed,
    is_complete,
    kind_of,
    open_places,
    owed,
)

MeldPlan = tuple[tuple[int, int, int], ...]
"""For each group of a move: its rank, and how many natural and wild cards it takes from the hand."""


class _Way(NamedTuple):
    """One way to meld all the cards of a rank: the wilds it uses, and the goals it meets."""

    wilds: int
    goals: tuple[str, ...]
    plan: MeldPlan


_NOTHING = _Way(0, (), ())


@lru_cache(maxsize=4096)
def _ways(
    settings: Settings, rank: int, table: tuple[int, int], naturals: int, wilds: int, books: int
) -> tuple[_Way, ...]:
    """The distinct ways to meld `naturals` cards of a rank. `table` is the shape of that rank's open meld."""
    ways: dict[tuple[int, tuple[str, ...]], _Way] = {} if naturals else {(0, ()): _NOTHING}
    lying = sum(table)
    room = settings.canasta_size - lying if settings.canastas_close else naturals + wilds
    later = books + (rank in settings.pure_until)
    for used in range(min(wilds, room) + 1):
        laid = min(naturals, room - used)
        size = lying + laid + used
        if not laid + used or check_adding(settings, rank, table, laid, used, books):
            continue
        completes = is_complete(settings, size) and not is_complete(settings, lying)
        goals = (goal_met_by(settings, kind_of(settings, rank, table[1] + used)),) if completes else ()
        closes = is_closed(settings, size)
        for rest in _ways(settings, rank, (0, 0), naturals - laid, wilds - used, later) if closes else [_NOTHING]:
            outcome = used + rest.wilds, tuple(sorted(goals + rest.goals))
            if outcome not in ways:
                ways[outcome] = _Way(*outcome, ((rank, laid, used), *rest.plan))
    return tuple(ways.values())


class _RankWays(NamedTuple):
    """What can be done with the cards of one rank."""

    # Each way, with the number of cards that it leaves in the hand: none, or one.
    ways: tuple[tuple[_Way, int], ...]
    # Whether every way leaves a card, and the goals that any of them meets.
    strands: bool
    goals: frozenset[str]


@lru_cache(maxsize=4096)
def _rank_ways(
    settings: Settings, rank: int, table: tuple[int, int], naturals: int, wilds: int, books: int
) -> _RankWays:
    whole = _ways(settings, rank, table, naturals, wilds, books)
    all_but_one = _ways(settings, rank, table, naturals - 1, wilds, books) if naturals else ()
    ways = (*((way, 0) for way in whole), *((way, 1) for way in all_but_one))
    return _RankWays(ways, not whole, frozenset(goal for way, _ in ways for goal in way.goals))


def plans(settings: Settings, melds: Melds, hand: Heap) -> Iterator[MeldPlan]:
    """Plans that leave no card or only the discard, and the side with every canasta that it needs."""
    stacks, table = stacks_of(hand), open_places(settings, melds)
    wilds = len(stacks.get(WILD, ())) + len(stacks.get(JOKER, ()))
    if _too_scattered(stacks, table, wilds):
        return iter(())
    goals = owed(settings, melds)
    if goals and not is_complete(settings, _longest(melds, stacks) + wilds):
        return iter(())
    choices, stranded = [], 0
    for rank in (WILD, *NATURAL_RANKS):
        naturals = len(stacks[rank]) if rank in stacks and rank != WILD else 0
        if naturals or (wilds and (rank in table or rank == WILD)):
            shape = shape_of(melds[table[rank]]) if rank in table else (0, 0)
            choice = _rank_ways(settings, rank, shape, naturals, wilds, books_of(settings, melds, rank))
            stranded += choice.strands
            if stranded > 1 or not choice.ways:
                return iter(())
            choices.append(choice)
    return _PlanSearch(choices, int(settings.last_discard)).onward(0, wilds, 0, tuple(goals))


def _too_scattered(stacks: Mapping[int, Heap], table: Mapping[int, int], wilds: int) -> bool:
    """A quick test that rules out most hands: only one lone card can be left, and each new pair needs a wild card."""
    lone = pairs = 0
    for rank, cards in stacks.items():
        if rank not in table and len(cards) < SMALLEST_MELD and cards[0] not in WILDS:
            if len(cards) < FEWEST_NATURALS:
                lone += 1
            else:
                pairs += 1
            if lone > 1 or pairs > wilds:
                return True
    return False


def _longest(melds: Melds, stacks: Mapping[int, Heap]) -> int:
    """No meld can be made longer than this without wild cards from the hand."""
    sizes = [len(meld) + len(stacks.get(rank_of(meld), ())) for meld in melds]
    return max([0, *sizes, *map(len, stacks.values())])


# This is a class because a recursive closure makes a reference cycle, and searches are started very often.
class _PlanSearch:
    """Finds one way from each choice, such that they share out the wild cards and meet the goals."""

    def __init__(self, choices: list[_RankWays], fewest_left: int) -> None:
        self.choices, self.fewest_left = choices, fewest_left
        # For each index in `choices`, the goals that the ranks from there on could still meet.
        self.in_reach = [frozenset[str]()]
        for choice in reversed(choices):
            self.in_reach.insert(0, self.in_reach[0] | choice.goals)
        self.dead_ends: set[tuple[int, int, int, tuple[str, ...]]] = set()

    def onward(self, place: int, spare: int, kept: int, lacking: tuple[str, ...]) -> Iterator[MeldPlan]:
        state = (place, spare, kept, lacking)
        if state in self.dead_ends or not self.in_reach[place].issuperset(lacking):
            return
        if place == len(self.choices):
            if self.fewest_left <= spare + kept <= 1:
                yield ()
            return
        found = False
        for way, keeps in self.choices[place].ways:
            if way.wilds <= spare and kept + keeps <= 1:
                for rest in self.onward(place + 1, spare - way.wilds, kept + keeps, _less(lacking, way.goals)):
                    found = True
                    yield way.plan + rest
        if not found:
            self.dead_ends.add(state)


def _less(lacking: tuple[str, ...], met: tuple[str, ...]) -> tuple[str, ...]:
    for goal in met:
        if goal in lacking:
            place = lacking.index(goal)
            lacking = lacking[:place] + lacking[place + 1 :]
    return lacking


def groups_for(plan: MeldPlan, stacks: Mapping[int, Heap], wilds: Iterable[Card]) -> list[Group]:
    """The plan in cards, taking natural cards from their stacks and wild cards in the order given."""
    naturals, spare, groups = {**stacks}, tuple(wilds), []
    for rank, laid, used in plan:
        cards = naturals.get(rank, ())
        groups.append(Group(cards[:laid] + spare[:used], rank))
        naturals[rank], spare = cards[laid:], spare[used:]
    return groups
