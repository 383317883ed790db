"""A search for the openings that have no card to spare. The checks judge what it proposes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import inf
from typing import NamedTuple

from kingswidget.engine.cards import JOKER, Heap
from kingswidget.games.melds.checks import PAIR, pair_demanded, still_to_open
from kingswidget.games.melds.going_out import groups_for
from kingswidget.games.melds.laws import SMALLEST_MELD, Laws
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import NATURAL_RANKS, THREE, WILD, stacks_of
from kingswidget.games.melds.shapes import check_shape, is_closed


class _Meld(NamedTuple):
    rank: int
    naturals: int
    twos: int
    jokers: int
    points: int
    # The fewest points that could be held back for a later move.
    slack: float


_State = tuple[int, int, int, int, int, float, bool]
"""How far the search has got: the place of its rank; the natural cards, twos and jokers still free; the points and the
slack of the melds so far; and whether the rank is bound to give a meld, because it has the pile's top card or a closed
book that is there to be followed."""


@lru_cache(maxsize=4096)
def _melds(laws: Laws, rank: int, naturals: int, twos: int, jokers: int, fixed: int, minimum: int) -> list[_Meld]:
    """The melds that these cards could give to an opening, fewest wilds first. `fixed` naturals must be in them."""
    natural, two, joker = laws.values[rank], laws.values[WILD], laws.values[JOKER]
    wilds = min(twos + jokers, laws.canasta_size) if laws.canastas_close else twos + jokers
    # For each number of wilds, the numbers of natural cards that make a meld with them.
    fitting = [[n for n in range(fixed, naturals + 1) if not check_shape(laws, rank, n, w)] for w in range(wilds + 1)]

    def fits(n: int, t: int, j: int) -> bool:
        return t >= 0 and j >= 0 and n in fitting[t + j]

    found = []
    for j in range(min(jokers, wilds) + 1):
        for t in range(min(twos, wilds - j) + 1):
            for n in fitting[t + j]:
                points = n * natural + t * two + j * joker
                smaller = (natural, (n - 1, t, j)), (two, (n, t - 1, j)), (joker, (n, t, j - 1))
                slack = min((value for value, shape in smaller if fits(*shape)), default=inf if fixed else points)
                if n + t + j == SMALLEST_MELD or points - slack < minimum:
                    found.append(_Meld(rank, n, t, j, points, slack))
    return sorted(found, key=lambda meld: meld.twos + meld.jokers)


def openings(position: MeldPosition, hand: Heap, taking: bool) -> Iterator[MeldMove]:
    """Melds from `hand`, or takes, that reach the minimum and would miss it with any part held back."""
    laws, minimum = position.laws, still_to_open(position, position.side)
    top = position.discard[-1:] if taking else ()
    stacks = stacks_of(top + hand)
    twos, jokers = stacks.get(WILD, ()), stacks.get(JOKER, ())
    fixed = taking + PAIR * bool(taking and pair_demanded(position, position.side))

    fewest = PAIR if twos or jokers else SMALLEST_MELD
    barred = (WILD, JOKER) if laws.black_threes == "ordinary" else (WILD, JOKER, THREE)
    worth = {
        rank: len(cards) * laws.values[rank]
        for rank, cards in stacks.items()
        if len(cards) >= fewest and rank not in barred
    }
    if sum(worth.values()) + laws.points(twos + jokers) < minimum:
        return
    ranks = [rank for rank in reversed(NATURAL_RANKS) if rank in worth]
    if taking:
        if top[0].rank not in ranks or len(stacks[top[0].rank]) < fixed:
            return
        ranks.sort(key=lambda rank: rank != top[0].rank)
    held = [len(stacks[rank]) for rank in ranks] + [0, 0]
    # The points in the natural cards of the ranks after each place.
    later = [sum(map(worth.__getitem__, ranks[place + 1 :])) for place in range(len(ranks) + 1)]
    ranks.append(WILD)
    values, dead_ends = laws.values, set()

    def search(state: _State) -> Iterator[tuple[_Meld, ...]]:
        place, n, t, j, points, slack, bound = state
        if place == len(ranks) or state in dead_ends:
            return
        rank, found = ranks[place], False
        if points + n * values[rank] + t * values[WILD] + j * values[JOKER] + later[place] < minimum:
            return
        for meld in _melds(laws, rank, n, t, j, 0 if points else fixed, minimum):
            total, least = points + meld.points, min(slack, meld.slack)
            if total >= minimum:
                if total - least < minimum:
                    found = True
                    yield (meld,)
                continue
            onward = [(place + 1, held[place + 1], t - meld.twos, j - meld.jokers, total, least, False)]
            if is_closed(laws, meld.naturals + meld.twos + meld.jokers):
                onward.append((place, n - meld.naturals, t - meld.twos, j - meld.jokers, total, slack, True))
            for after in onward:
                for rest in search(after):
                    found = True
                    yield (meld, *rest)
        if not bound:
            for rest in search((place + 1, held[place + 1], t, j, points, slack, False)):
                found = True
                yield rest
        if not found:
            dead_ends.add(state)

    for melds in search((0, held[0], len(twos), len(jokers), 0, inf, taking)):
        yield move_for(_groups(melds, stacks, twos, jokers), top)


def _groups(melds: tuple[_Meld, ...], stacks: Mapping[int, Heap], twos: Heap, jokers: Heap) -> list[Group]:
    plan = []
    wilds: Heap = ()
    for meld in melds:
        plan.append((meld.rank, meld.naturals, meld.twos + meld.jokers))
        wilds += twos[: meld.twos] + jokers[: meld.jokers]
        twos, jokers = twos[meld.twos :], jokers[meld.jokers :]
    return groups_for(tuple(plan), stacks, wilds)


def move_for(groups: list[Group], top: Heap) -> MeldMove:
    """A meld of the groups; or, given the pile's top card, a take. Then the first group must start with that card."""
    if top:
        return make_move("take", [Group(groups[0].cards[1:]), *groups[1:]])
    return make_move("meld", groups)
