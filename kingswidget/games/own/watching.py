"""Notes the cards that lie on a face-up pile while `play` runs, even if they are gone again by its end."""

from collections import Counter
from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

from kingswidget.engine.cards import CARDS, Card, Heap
from kingswidget.games.own.position import OwnPosition, is_face_down

Passed = tuple[tuple[Card, str], ...]
"""Each card that came to a face-up pile and left it within one move, and the name of that pile."""


def _looking_first(base: type, *methods: str) -> Any:
    """A kind of list or dict that calls its own `look` before each of these methods."""

    def watched(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(self: Any, *arguments: Any, **named: Any) -> Any:
            self.look()
            return method(self, *arguments, **named)

        return call

    # It keeps the plain name for Python's own error messages, and a copy of it is plain, so nobody watches that.
    parts = {name: watched(getattr(base, name)) for name in methods}
    return type(base.__name__, (base,), parts | {"__reduce_ex__": lambda self, _: (base, (self.copy(),))})


_Pile = _looking_first(list, "pop", "remove", "clear", "__setitem__", "__delitem__")
# A pile that `play` makes is a plain list, so the piles are also looked at whenever one is fetched.
_Piles = _looking_first(dict, "pop", "clear", "update", "__getitem__", "__setitem__", "__delitem__")


class Watch:
    """It gives a working copy piles that it can watch."""

    def __init__(self, working: Any, before: OwnPosition) -> None:
        self._before = before
        # What each pile has held, each time that it gained a card.
        self._held: dict[str, list[Heap]] = {name: [pile] for name, pile in before.piles}
        self._piles = working.piles = _Piles({name: _Pile(pile) for name, pile in working.piles.items()})
        self._shuffled: set[str] = set()
        for each in (self._piles, *self._piles.values()):
            each.look = self._look

    def _look(self) -> None:
        for name, pile in self._piles.items():
            # A wrong name, pile or card is reported when the move ends.
            if isinstance(name, str) and isinstance(pile, list) and not is_face_down(self._before.rules, name):
                held = self._held.setdefault(name, [()])
                if tuple(pile) != held[-1][: len(pile)]:
                    held.append(tuple(CARDS[card] for card in pile if isinstance(card, str) and card in CARDS))

    def shuffling(self, items: object) -> None:
        """A pile is turned over to be shuffled, so cards that were gathered there for that are not shown."""
        self._shuffled |= {name for name, pile in self._piles.items() if pile is items}

    def passed(self, after: OwnPosition) -> Passed:
        self._look()
        now = dict(after.piles)
        passed: list[tuple[Card, str]] = []
        for name, (first, *later) in self._held.items():
            last = now.get(name, ())
            if name not in self._shuffled and (gone := [pile for pile in later if pile != last[: len(pile)]]):
                ever = reduce(or_, map(Counter, gone))
                passed += [(card, name) for card in (ever - (Counter(first) | Counter(last))).elements()]
        return tuple(passed)
