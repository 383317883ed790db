"""How much one server takes on: how many visitors, and how much they may have it hold."""

from collections.abc import Callable

from kingswidget.app.state.storage import MOST_IN_ALL

MOST_VISITORS = 2_000
MOST_HELD = 1_000_000_000
"""Bytes, for all visitors together. A session holds a copy of what its browser keeps."""


class Crowd:
    """`on_use` is told of every message."""

    def __init__(self, on_use: Callable[[], None] = lambda: None) -> None:
        self._on_use = on_use
        self._held: dict[object, int] = {}
        self._in_all = 0

    def admit(self, visitor: object) -> bool:
        if len(self._held) < MOST_VISITORS:
            self._held[visitor] = 0
        return visitor in self._held

    def hear(self, visitor: object, size: int) -> bool:
        """False if there is no room for the message. All that a visitor sends may be kept, up to what one can keep."""
        more = min(size, MOST_IN_ALL - self._held[visitor])
        if self._in_all + more > MOST_HELD:
            return False
        self._held[visitor] += more
        self._in_all += more
        self._on_use()
        return True

    def part(self, visitor: object) -> None:
        self._in_all -= self._held.pop(visitor, 0)
