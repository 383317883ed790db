"""The cards that a masked position hides, and a fresh deal of them.

A position is searched for its cards, through Python's own containers and dataclasses, so a game need not say where
it keeps them. It must hold each card in one place only, and its mask must leave an `UNSEEN` for each hidden card.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from copy import copy
from dataclasses import fields, is_dataclass, replace
from typing import Any

from kingswidget.engine.cards import UNSEEN, Card, Cards, Heap, as_cards, in_order, shuffled
from kingswidget.engine.errors import InputError
from kingswidget.engine.position import Position
from kingswidget.engine.rules import RuleSet

TOO_FEW = "This game's position has more face-down cards than its deck has left. It must hold each card only once."
_ONLY_CARDS = frozenset([Card])


def unseen_in(seen: Position) -> Cards:
    shown: list[Card] = []

    def note(heap: Heap) -> Heap:
        shown.extend(heap)
        return heap

    _each_heap(seen, note)
    # A `CardGame` may have a `deck` of its own, which returns its cards unsorted, or as plain text.
    return as_cards((Counter(RuleSet.deck(seen.rules)) - Counter(shown)).elements())


def redealt(seen: Position, unseen: Heap, never_held: Collection[Card], seed: int) -> Position:
    """The position with an unseen card in each face-down place. Every way to deal them is as likely as any other."""
    barred = [card for card in unseen if card in never_held]
    # Rounds count from 1, so no later deal shares these shuffles.
    cards = iter(shuffled([card for card in unseen if card not in never_held], seed, 0))
    hands = tuple(in_order(_turned_up(hand, cards)) if UNSEEN in hand else hand for hand in seen.hands)
    if barred:
        cards = iter(shuffled([*cards, *barred], seed, -1))
    position: Position = _each_heap(_with(seen, {"hands": hands}), lambda heap: _turned_up(heap, cards))
    return position


def _turned_up(heap: Heap, cards: Iterator[Card]) -> Heap:
    try:
        return tuple([next(cards) if card == UNSEEN else card for card in heap]) if UNSEEN in heap else heap
    except StopIteration:
        raise InputError(TOO_FEW) from None


def _each_heap(part: Any, change: Callable[[Heap], Heap]) -> Any:
    """A copy of some part of a position, in which every heap is changed. A card by itself counts as a heap of one."""
    if type(part) is tuple and _ONLY_CARDS.issuperset(map(type, part)):
        return change(part)
    if isinstance(part, Card):
        return change((part,))[0]
    if isinstance(part, tuple | list | set | frozenset):
        make = getattr(part, "_make", type(part))
        return make([_each_heap(each, change) for each in part])
    if isinstance(part, dict):
        changed = copy(part)
        for key, each in part.items():
            changed[key] = _each_heap(each, change)
        return changed
    if is_dataclass(part) and not isinstance(part, RuleSet):
        # A field that is not given to the class follows from the others, so its cards are held elsewhere too.
        given = [field.name for field in fields(part) if field.init]
        return _with(part, {name: _each_heap(getattr(part, name), change) for name in given})
    return part


def _with(part: Any, changes: dict[str, Any]) -> Any:
    return part._replace(**changes) if hasattr(part, "_replace") else replace(part, **changes)
