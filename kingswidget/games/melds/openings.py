"""A search for the openings that have no card to spare. The checks judge what it proposes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from math import inf
from typing import NamedTuple

from kingswidget.engine.cards import JOKER, Heap
from kingswidget.games.melds.checks import PAIR, pair_demanded, still_to_open
from kingswidget.games.melds.going_out import groups_for
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import NATURAL_RANKS, WILD, WILDS, stacks_of, without
from kingswidget.games.melds.settings import SMALLEST_MELD, Settings
from kingswidget.games.melds.shapes import check_shape, is_closed, opening_ranks

_Counts = tuple[int, int, int]
"""How many natural cards, twos and jokers."""
_NONE = (0, 0, 0)


class _Meld(NamedTuple):
    rank: int
    naturals: int
    twos: int
    jokers: int
    points: int
    # The fewest points that could be held back for a later move.
    slack: float


@lru_cache(maxsize=4096)
def _melds(
    settings: Settings, rank: int, naturals: int, twos: int, jokers: int, fixed: _Counts, minimum: int, books: int
) -> list[_Meld]:
    """The melds that these cards could give to an opening, fewest wilds first. The `fixed` cards must be in them."""
    natural, two, joker = settings.values[rank], settings.values[WILD], settings.values[JOKER]
    wilds = min(twos + jokers, settings.canasta_size) if settings.canastas_close else twos + jokers
    # For each number of wilds, the numbers of natural cards that make a meld with them.
    fitting = [
        [n for n in range(fixed[0], naturals + 1) if not check_shape(settings, rank, n, w, books)]
        for w in range(wilds + 1)
    ]

    def fits(n: int, t: int, j: int) -> bool:
        return t >= fixed[1] and j >= fixed[2] and n in fitting[t + j]

    found = []
    for j in range(fixed[2], min(jokers, wilds) + 1):
        for t in range(fixed[1], min(twos, wilds - j) + 1):
            for n in fitting[t + j]:
                points = n * natural + t * two + j * joker
                smaller = (natural, (n - 1, t, j)), (two, (n, t - 1, j)), (joker, (n, t, j - 1))
                slack = min((value for value, shape in smaller if fits(*shape)), default=inf if any(fixed) else points)
                if n + t + j == SMALLEST_MELD or points - slack < minimum:
                    found.append(_Meld(rank, n, t, j, points, slack))
    return sorted(found, key=lambda meld: meld.twos + meld.jokers)


def openings(position: MeldPosition, hand: Heap, taking: bool) -> Iterator[MeldMove]:
    """Melds from `hand`, or takes, that reach the minimum and would miss it with any part held back."""
    settings, minimum = position.settings, still_to_open(position, position.side)
    top = position.discard[-1:] if taking else ()
    stacks = stacks_of(top + hand)
    twos, jokers = stacks.get(WILD, ()), stacks.get(JOKER, ())

    fewest, counting = PAIR if twos or jokers else SMALLEST_MELD, opening_ranks(settings)
    worth = {
        rank: len(cards) * settings.values[rank]
        for rank, cards in stacks.items()
        if len(cards) >= fewest and rank in counting
    }
    if sum(worth.values()) + settings.points(twos + jokers) < minimum:
        return
    naturals, fixed = {rank: len(stacks[rank]) for rank in reversed(NATURAL_RANKS) if rank in worth} | {WILD: 0}, _NONE
    if taking:
        if not top:
            return
        rank, needed = top[0].rank, 1 + PAIR * bool(pair_demanded(position, position.side))
        first = WILD if top[0] in WILDS else rank
        if first not in naturals or len(stacks[rank]) < needed:
            return
        naturals = {first: naturals[first]} | naturals
        fixed = needed * (first != WILD), needed * (rank == WILD), needed * (rank == JOKER)
    search = _OpeningSearch(settings, minimum, fixed, naturals)
    for melds in search.onward(0, search.held[0], len(twos), len(jokers), 0, inf, taking):
        yield move_for(_groups(melds, stacks, twos, jokers), top)


# This is a class because a recursive closure makes a reference cycle, and searches are started very often.
class _OpeningSearch:
    """Tries the ranks of `naturals` in order. One of them is WILD, for the wild cards by themselves."""

    def __init__(self, settings: Settings, minimum: int, fixed: _Counts, naturals: Mapping[int, int]) -> None:
        self.settings, self.minimum, self.fixed = settings, minimum, fixed
        self.ranks, self.held = [*naturals], [*naturals.values(), 0]
        worth = [number * settings.values[rank] for rank, number in naturals.items()]
        # The points in the natural cards of the ranks after each place.
        self.later = [sum(worth[place + 1 :]) for place in range(len(self.ranks))]
        self.dead_ends: set[tuple[float, ...]] = set()

    def onward(
        self, place: int, n: int, t: int, j: int, points: int, slack: float, bound: bool = False, books: int = 0
    ) -> Iterator[tuple[_Meld, ...]]:
        """Yield the melds that finish an opening of `points` and `slack`, with `n` naturals, `t` twos and `j` jokers.

        A `bound` rank must give a meld, because it has the pile's top card or is being tried again after a closed book.
        """
        state = (place, n, t, j, points, slack, bound, books)
        if place == len(self.ranks) or state in self.dead_ends:
            return
        settings, minimum, rank, following = self.settings, self.minimum, self.ranks[place], self.held[place + 1]
        values = settings.values
        if points + n * values[rank] + t * values[WILD] + j * values[JOKER] + self.later[place] < minimum:
            return
        found = False
        for meld in _melds(settings, rank, n, t, j, _NONE if points else self.fixed, minimum, books):
            total, least = points + meld.points, min(slack, meld.slack)
            if total >= minimum:
                if total - least < minimum:
                    found = True
                    yield (meld,)
                continue
            twos, jokers = t - meld.twos, j - meld.jokers
            rests = self.onward(place + 1, following, twos, jokers, total, least)
            if is_closed(settings, meld.naturals + meld.twos + meld.jokers):
                later = books + (rank in settings.pure_until)
                rests = chain(rests, self.onward(place, n - meld.naturals, twos, jokers, total, slack, True, later))
            for rest in rests:
                found = True
                yield (meld, *rest)
        if not bound:
            for rest in self.onward(place + 1, following, t, j, points, slack):
                found = True
                yield rest
        if not found:
            self.dead_ends.add(state)


def _groups(melds: tuple[_Meld, ...], stacks: Mapping[int, Heap], twos: Heap, jokers: Heap) -> list[Group]:
    plan = []
    wilds: Heap = ()
    for meld in melds:
        plan.append((meld.rank, meld.naturals, meld.twos + meld.jokers))
        wilds += twos[: meld.twos] + jokers[: meld.jokers]
        twos, jokers = twos[meld.twos :], jokers[meld.jokers :]
    return groups_for(tuple(plan), stacks, wilds)


def move_for(groups: list[Group], top: Heap) -> MeldMove:
    """A meld of the groups; or, given the pile's top card, a take. Then the first group must hold that card."""
    if top:
        return make_move("take", [Group(without(groups[0].cards, top)), *groups[1:]])
    return make_move("meld", groups)
