"""Who sits where, and the deal round the table."""

from typing import TypeVar

from kingswidget.engine.cards import UNSEEN, Heap, in_order
from kingswidget.engine.position import FINISHED, Position

T = TypeVar("T")


def starter(players: int, round_number: int) -> int:
    """Who plays first in a round, and so deals the one after."""
    return (round_number - 1) % players


def deal_round(stock: Heap, players: int, size: int, first: int) -> tuple[tuple[Heap, ...], Heap]:
    """Deal `size` cards to each seat, one at a time from the top. Returns the heaps by seat, and what is left."""
    cut = len(stock) - players * size
    dealt = stock[cut:][::-1]
    return tuple(in_order(dealt[(seat - first) % players :: players]) for seat in range(players)), stock[:cut]


def hands_seen_by(position: Position, seat: int | None) -> tuple[Heap, ...]:
    """Everybody shows their hand to be scored. Until then a seat sees only its own."""
    if position.phase in FINISHED:
        return position.hands
    seen: list[Heap] = []
    for hand in position.hands:
        seen.append(hand if len(seen) == seat else (UNSEEN,) * len(hand))
    return tuple(seen)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)
