"""What some cards could make at best: the canastas to go out with, and the points to open with."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, product

from kingswidget.engine.cards import Heap
from kingswidget.games.melds.ranks import RED_THREES, WILD, WILDS, sift
from kingswidget.games.melds.settings import ANY, SMALLEST_MELD, Settings
from kingswidget.games.melds.shapes import check_shape


def _naturals(cards: Heap) -> Counter[int]:
    return Counter(card.rank for card in cards if card not in WILDS and card not in RED_THREES)


def makes_goals(settings: Settings, cards: Heap) -> bool:
    """Could a side that held all these cards make every canasta that it needs to go out?"""
    goals, size, held = settings.goals, settings.canasta_size, _naturals(cards)
    spare_wilds = len(sift(cards, WILDS)[0]) - goals.get("wild", 0) * size
    if spare_wilds < 0 or any(held[rank] < goals.get(kind, 0) * size for rank, kind in settings.pure_ranks.items()):
        return False
    either = goals.get(ANY, 0)
    clean, dirty = goals.get("clean", either), goals.get("dirty", either)
    ranks = held.keys() if ANY in goals else held.keys() - settings.pure_ranks.keys()
    if sum(held[rank] for rank in ranks) + spare_wilds < size * (either or clean + dirty):
        return False
    # For each (clean, dirty) count of canastas, the fewest wild cards that make it from the ranks so far.
    fewest = {(0, 0): 0}
    for rank in ranks:
        ways = list(_ways(settings, rank, held[rank], clean, dirty))
        for (made, used), (more_clean, more_dirty, wilds) in product(fewest.items(), ways):
            now = min(made[0] + more_clean, clean), min(made[1] + more_dirty, dirty)
            if used + wilds < fewest.get(now, spare_wilds + 1):
                fewest[now] = used + wilds
    return max(map(sum, fewest)) >= either if ANY in goals else (clean, dirty) in fewest


def _ways(settings: Settings, rank: int, held: int, clean: int, dirty: int) -> Iterator[tuple[int, int, int]]:
    """How many clean and dirty canastas the cards of one rank can make at once, and the wild cards that it takes."""
    size = settings.canasta_size
    allowed = [wilds for wilds in range(size) if not check_shape(settings, rank, size - wilds, wilds)]
    if not allowed:
        return
    for made_clean, made_dirty in product(range(min(clean, held // size) + 1), range(dirty + 1)):
        wilds = max(made_dirty, (made_clean + made_dirty) * size - held)
        # A second meld of a rank can start only once the first has closed.
        if wilds <= made_dirty * max(allowed) and (settings.canastas_close or made_clean + made_dirty == 1):
            yield made_clean, made_dirty, wilds


def most_points(settings: Settings, cards: Heap, room: int) -> int:
    """An upper bound on the points of melds made from `room` of these cards."""
    wilds, held = sift(cards, WILDS)[0], _naturals(cards)
    most_wilds = min(room, len(wilds))
    carried = {rank: each for rank in held if (each := _carried(settings, rank, held[rank], most_wilds)) is not None}
    natural_points = _dearest([settings.values[rank] for rank in carried for _ in range(held[rank])])
    wild_points = _dearest([settings.values[card.rank] for card in wilds])
    best, each_carries = 0, max(carried.values(), default=0)
    for added in range(most_wilds + 1):
        naturals = min(room - added, len(natural_points) - 1)
        placed = added <= naturals * each_carries or not check_shape(settings, WILD, 0, min(added, SMALLEST_MELD))
        if placed and naturals + added >= SMALLEST_MELD:
            best = max(best, natural_points[naturals] + wild_points[added])
    return best


def _carried(settings: Settings, rank: int, held: int, wilds: int) -> Fraction | None:
    """The most wild cards for each natural one in a meld of this rank. None if it makes no meld."""
    shapes = product(range(1, min(held, settings.canasta_size) + 1), range(wilds + 1))
    allowed = (shape for shape in shapes if not check_shape(settings, rank, *shape))
    return max((Fraction(added, naturals) for naturals, added in allowed), default=None)


def _dearest(values: list[int]) -> list[int]:
    """Running totals of the values, largest first: item n is the sum of the n largest."""
    return list(accumulate(sorted(values, reverse=True), initial=0))
