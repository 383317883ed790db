"""How much one server takes on: how many visitors, how much they have it hold, and how fast it reads long messages."""

from asyncio import sleep
from collections import Counter
from collections.abc import Callable, Mapping
from time import monotonic

from kingswidget.app.store.storage import MOST_IN_ALL
from kingswidget.server.connections import MOST_CONNECTIONS

MOST_VISITORS = min(2_000, MOST_CONNECTIONS * 2 // 3)
"""The other connections are for fetching the page, and for being told that the server is full."""
OWN_SHARE, MOST_SHARED = 250_000, 500_000_000
"""A session holds a copy of its browser's storage.

Each may hold `OWN_SHARE` bytes, and all share `MOST_SHARED` more.
"""
MOST_ARRIVING = 200_000_000
"""This limits the bytes of all messages being received or answered. Each visitor is still sure of `OWN_SHARE`."""
LONG, LONG_BYTES_A_SECOND = 200_000, 10_000_000
"""Parsing blocks the event loop, so messages longer than `LONG` are spaced out to this rate, and taps run between."""
_UPLOADS = None

Sizes = dict[str | None, int]


def _after(sizes: Sizes, message: Mapping[str, object], data: bytes | None) -> Sizes:
    """Return the size of each item that a session will hold once it has taken in this message."""
    match message:
        case {"opened": _, "stored": dict(items)}:
            sizes = {}
        case {"stored": dict(items)} | {"refused": dict(items)}:
            pass
        case {"changed": {"key": str(key), "text": text}}:
            items = {key: text}
        case {"changed": {"key": str(key), "edits": list(edits)}}:
            added = sum(len(part) for edit in edits if isinstance(edit, list) for part in edit if isinstance(part, str))
            return sizes | {key: sizes.get(key, 100 + len(key)) + added}
        case _:
            return sizes | {_UPLOADS: sizes.get(_UPLOADS, 0) + len(data)} if data else sizes
    kept = {key: size for key, size in sizes.items() if key not in items}
    return kept | {key: 100 + len(key) + len(text) for key, text in items.items() if isinstance(text, str)}


class Crowd:
    """Counts the visitors and the memory that they use. `on_use` is called for every message."""

    def __init__(self, on_use: Callable[[], None] = lambda: None) -> None:
        self._on_use = on_use
        self._sizes: dict[object, Sizes] = {}
        # What each visitor has taken of `MOST_SHARED`.
        self._shared: dict[object, int] = {}
        self._arriving: Counter[object] = Counter()
        self._next_turn = monotonic()

    def admit(self, visitor: object) -> bool:
        if len(self._sizes) < MOST_VISITORS:
            self._sizes[visitor] = {}
        return visitor in self._sizes

    def take(self, visitor: object, size: int) -> bool:
        """Count `size` more bytes of an arriving message. Return False if there is no room for them."""
        self._arriving[visitor] += size
        return self._arriving[visitor] <= OWN_SHARE or self._arriving.total() <= MOST_ARRIVING

    def answered(self, visitor: object) -> None:
        del self._arriving[visitor]

    async def wait_to_read(self, size: int) -> None:
        if size > LONG:
            wait = max(self._next_turn - monotonic(), 0)
            self._next_turn = monotonic() + wait + size / LONG_BYTES_A_SECOND
            await sleep(wait)

    def hear(self, visitor: object, message: Mapping[str, object], data: bytes | None) -> bool:
        """Count what a message adds to its session.

        Return False if there is no room, which never happens if it adds nothing.
        """
        if (sizes := _after(self._sizes[visitor], message, data)) is not self._sizes[visitor]:
            held = sum(sizes.values())
            shared = max(min(held, MOST_IN_ALL) - OWN_SHARE, 0)
            if sum(self._shared.values()) - self._shared.get(visitor, 0) + shared > MOST_SHARED:
                return False
            # A session stops taking items at `MOST_IN_ALL`, so past that one total replaces the sizes by key.
            self._sizes[visitor] = sizes if held < MOST_IN_ALL else {_UPLOADS: MOST_IN_ALL}
            self._shared[visitor] = shared
        self._on_use()
        return True

    def part(self, visitor: object) -> None:
        self._sizes.pop(visitor, None)
        self._shared.pop(visitor, None)
        self.answered(visitor)
