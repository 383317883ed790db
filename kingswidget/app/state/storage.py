"""What the browser keeps for us. Keys that start with "tab/" belong to one tab, and the rest to the whole browser."""

from collections.abc import Callable, Mapping
from typing import NotRequired, TypedDict

from kingswidget.app.state.edits import Edit, checksum, edited, edits_between

LONGEST_ITEM = 5_000_000
MOST_ITEMS = 200
MOST_IN_ALL = 12_000_000
"""More than a browser holds, so it only stops a page that is not ours from filling the server's memory."""
MOST_EDITS = 100


class Write(TypedDict):
    """One change to an item: its whole `text` (None erases it), or `edits` between two checksums."""

    key: str
    text: NotRequired[str | None]
    edits: NotRequired[list[Edit]]
    was: NotRequired[int]
    now: NotRequired[int]


class BrowserStorage:
    """Python's copy of the browser's storage. With storage off or full, it lasts as long as the session.

    Widgets on one page share the tab's items, but for one that has a `corner`. In the browser its keys end with that.
    """

    def __init__(self, corner: str = "") -> None:
        self._corner = corner
        self._items: dict[str, str] = {}
        self._writes: list[Write] = []
        # What we wrote to each item whose edits the browser refused, as another tab had got there first.
        self._refused: dict[str, str] = {}
        self.works = True

    @property
    def items(self) -> Mapping[str, str]:
        return self._items

    def _in_browser(self, key: str) -> str:
        return key + self._corner if key.startswith("tab/") else key

    def _ours(self, stored: Mapping[object, object]) -> dict[str, object]:
        found = (key.removesuffix(self._corner) for key in stored if isinstance(key, str))
        return {key: stored[there] for key in found if (there := self._in_browser(key)) in stored}

    def put(self, key: str, text: str) -> None:
        old = self._items.get(key)
        if text == old:
            return
        self._items[key] = text
        # Python and JavaScript count other characters differently.
        if old is not None and self.works and old.isascii() and text.isascii():
            self._writes.append(Write(key=key, edits=edits_between(old, text), was=checksum(old), now=checksum(text)))
        else:
            self._writes.append(Write(key=key, text=text))

    def erase(self, key: str) -> None:
        if self._items.pop(key, None) is not None:
            self._writes.append(Write(key=key, text=None))

    def receive(self, stored: Mapping[object, object]) -> None:
        """Take in items as the page found them."""
        for key, text in list(self._ours(stored).items())[:MOST_ITEMS]:
            if text is None:
                self._items.pop(key, None)
            elif isinstance(text, str) and self._has_room(key, text):
                self._items[key] = text

    def catch_up(self, stored: Mapping[object, object]) -> None:
        """A later view of a widget reports all that the browser has. While it had no view, it heard of no change."""
        if self.works:
            everything = dict.fromkeys(self._items) | dict(stored)
            # This session knows its own tab best.
            self.receive({key: text for key, text in everything.items() if not str(key).startswith("tab/")})

    def _has_room(self, key: str, text: str) -> bool:
        others = [len(name) + len(item) for name, item in self._items.items() if name != key]
        size = len(key) + len(text)
        return len(others) < MOST_ITEMS and size <= LONGEST_ITEM and sum(others) + size <= MOST_IN_ALL

    def follow(self, write: Mapping[object, object]) -> bool:
        """Take in a write that another tab made. False if it does not fit our copy, which must then be read again."""
        match write:
            case {"key": key, "text": text}:
                self.receive({key: text})
                return True
            case {"key": str(key), "edits": list(edits), "now": now} if len(edits) <= MOST_EDITS:
                try:
                    text = edited(self._items[key], edits)
                except (KeyError, TypeError, ValueError):
                    return False
                if checksum(text) == now:
                    self.receive({key: text})
                    return True
        return False

    def refuse(self, stored: Mapping[object, object]) -> None:
        """The browser refused our edits to these items, and this is what it has."""
        if self.works:
            theirs = self._ours(stored)
            self._refused |= {key: text for key, text in self._items.items() if theirs.get(key, text) != text}
            self.receive(stored)

    def reclaim(self, prefix: str) -> dict[str, str]:
        """Our refused texts under a prefix, for the caller to keep elsewhere. Any others are written again."""
        return {key: self._refused.pop(key) for key in list(self._refused) if key.startswith(prefix)}

    def flush(self) -> list[Write]:
        """The writes that the page has yet to be sent."""
        for key, text in self.reclaim("").items():
            self.put(key, text)
        writes, self._writes = self._writes, []
        return [{**write, "key": self._in_browser(write["key"])} for write in writes]


class HostStorage(BrowserStorage):
    """The host keeps the items whose keys it `holds`, and the browser neither hears of those nor is asked for them."""

    def __init__(self, holds: Callable[[str], bool], corner: str = "") -> None:
        super().__init__(corner)
        self._holds = holds

    @property
    def held(self) -> dict[str, str]:
        return {key: item for key, item in self._items.items() if self._holds(key)}

    def hold(self, items: Mapping[str, str]) -> None:
        """These take the place of all that the host had given."""
        self._items = {key: item for key, item in self._items.items() if not self._holds(key)} | dict(items)

    def _ours(self, stored: Mapping[object, object]) -> dict[str, object]:
        return {key: item for key, item in super()._ours(stored).items() if not self._holds(key)}

    def flush(self) -> list[Write]:
        return [each for each in super().flush() if not self._holds(each["key"])]
