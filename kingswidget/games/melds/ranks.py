"""Natural cards, wild cards and threes."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import filterfalse

from kingswidget.engine.cards import ACE, CARDS, DECK, JK, JOKER, KING, Card, Heap

WILD, THREE, FIVE, SEVEN = 2, 3, 5, 7
"""WILD is the rank of a two, and of a meld that has only wild cards."""

RED_THREE_STACK = JOKER + 1

NATURAL_RANKS = (*range(THREE, KING + 1), ACE)
WILDS = frozenset(card for card in CARDS.values() if card.rank in (WILD, JOKER))
RED_THREES = frozenset(card for card in DECK if card.rank == THREE and card.red)
PACK: Heap = (*DECK, JK, JK)


def rank_of(meld: Heap) -> int:
    """The rank of a meld, which keeps its natural cards first."""
    return WILD if meld[0] in WILDS else meld[0].rank


def naturals_first(cards: Heap) -> Heap:
    return cards if WILDS.isdisjoint(cards) else tuple(sorted(cards, key=WILDS.__contains__))


def shape_of(cards: Heap) -> tuple[int, int]:
    """How many natural cards, and how many wild ones."""
    wilds = 0
    for card in cards:
        if card in WILDS:
            wilds += 1
    return len(cards) - wilds, wilds


def by_rank(cards: Heap) -> dict[int, Heap]:
    """Cards stacked by rank. Twos and jokers are two stacks."""
    stacks: dict[int, Heap] = {}
    for card in cards:
        rank = card.rank
        stacks[rank] = stacks[rank] + (card,) if rank in stacks else (card,)
    return stacks


# This is cached because the listing and both searches look at the same hand, one after another.
@lru_cache(maxsize=4)
def stacks_of(cards: Heap) -> Mapping[int, Heap]:
    """A cached `by_rank`. The caller must not change the result."""
    return by_rank(cards)


def stack_of(card: Card) -> int:
    """A key shared by cards that play alike. It is the rank, except that red threes differ from black ones."""
    return RED_THREE_STACK if card in RED_THREES else card.rank


def by_stack(cards: Heap) -> dict[int, Heap]:
    """`by_rank`, with the red threes by themselves."""
    threes, others = sift(cards, RED_THREES)
    return by_rank(others) | ({RED_THREE_STACK: threes} if threes else {})


def sift(cards: Heap, wanted: frozenset[Card]) -> tuple[Heap, Heap]:
    """The cards that are among the wanted ones, and the rest."""
    if wanted.isdisjoint(cards):
        return (), cards
    return tuple(filter(wanted.__contains__, cards)), tuple(filterfalse(wanted.__contains__, cards))


def without(heap: Heap, cards: Heap) -> Heap:
    """The heap less one copy of each of the cards. A card that it lacks is ignored."""
    rest = [*heap]
    for card in cards:
        # Comparing cards is slow, so look through the heap only once for each.
        try:
            rest.remove(card)
        except ValueError:
            continue
    return tuple(rest)
