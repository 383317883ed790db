"""A search for the openings that have no card to spare. The checks judge what it proposes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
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


class _State(NamedTuple):
    """How far the search has got: the rank it is at, the cards still free, and the melds so far."""

    place: int
    naturals: int
    twos: int
    jokers: int
    points: int
    slack: float
    # Whether this rank must give a meld: it has the pile's top card, or a closed book that is there to be followed.
    bound: bool = False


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
    ranks = [rank for rank in reversed(NATURAL_RANKS) if rank in stacks and len(stacks[rank]) >= fewest]
    if laws.black_threes != "ordinary" and THREE in ranks:
        ranks.remove(THREE)
    if taking:
        if top[0].rank not in ranks or len(stacks[top[0].rank]) < fixed:
            return
        ranks.sort(key=lambda rank: rank != top[0].rank)
    worth = [len(stacks[rank]) * laws.values[rank] for rank in ranks]
    if sum(worth) + laws.points(twos + jokers) < minimum:
        return
    held = [len(stacks[rank]) for rank in ranks] + [0, 0]
    ranks.append(WILD)
    # The points in the natural cards of the ranks after each place.
    later = [sum(worth[place + 1 :]) for place in range(len(ranks))]
    dead_ends = set()

    def search(state: _State) -> Iterator[tuple[_Meld, ...]]:
        if state.place < len(ranks) and state not in dead_ends:
            found = False
            for melds in extend(state):
                found = True
                yield melds
            if not found:
                dead_ends.add(state)

    def extend(state: _State) -> Iterator[tuple[_Meld, ...]]:
        place, n, t, j, points, slack, bound = state
        rank, values = ranks[place], laws.values
        if points + n * values[rank] + t * values[WILD] + j * values[JOKER] + later[place] < minimum:
            return
        for meld in _melds(laws, rank, n, t, j, 0 if points else fixed, minimum):
            total, least = points + meld.points, min(slack, meld.slack)
            if total >= minimum:
                if total - least < minimum:
                    yield (meld,)
                continue
            after = _State(place + 1, held[place + 1], t - meld.twos, j - meld.jokers, total, least)
            yield from ((meld, *rest) for rest in search(after))
            if is_closed(laws, meld.naturals + meld.twos + meld.jokers):
                again = after._replace(place=place, naturals=n - meld.naturals, slack=slack, bound=True)
                yield from ((meld, *rest) for rest in search(again))
        if not bound:
            yield from search(_State(place + 1, held[place + 1], t, j, points, slack))

    for melds in search(_State(0, held[0], len(twos), len(jokers), 0, inf, taking)):
        plan = tuple((meld.rank, meld.naturals, meld.twos + meld.jokers) for meld in melds)
        spare_twos, spare_jokers = iter(twos), iter(jokers)
        wilds = [
            card for meld in melds for card in (*islice(spare_twos, meld.twos), *islice(spare_jokers, meld.jokers))
        ]
        yield move_for(groups_for(plan, stacks, wilds), top)


def move_for(groups: list[Group], top: Heap) -> MeldMove:
    """A meld of the groups; or, given the pile's top card, a take. Then the first group must start with that card."""
    if top:
        return make_move("take", [Group(groups[0].cards[1:]), *groups[1:]])
    return make_move("meld", groups)
