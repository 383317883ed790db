"""What the browser keeps for us. Keys that start with "tab/" belong to one tab, and the rest to the whole browser."""

import re
from collections.abc import Callable, Mapping
from typing import NotRequired, TypedDict
from urllib.parse import quote

from kingswidget.app.store.edits import Edit, checksum, edited, edits_between

LONGEST_ITEM = 5_000_000
MOST_IN_ALL = 12_000_000
"""More than a browser can hold, so this limit only stops a foreign page from filling the server's memory."""
MOST_EDITS = 100
LINKED_KEY = "tab/language"
"""The language that a link asked for. It is the whole tab's, so it goes with a pupil from the door to the lessons."""
_SCOPED = "at/"
_LARGE = ("game/", "pad/")


class Write(TypedDict):
    """One change to an item: its whole `text` (None erases it), or `edits` between two checksums."""

    key: str
    text: NotRequired[str | None]
    edits: NotRequired[list[Edit]]
    was: NotRequired[int]
    now: NotRequired[int]


def _size(key: str, text: object) -> int:
    """Roughly the memory that an item takes. The 100 stops empty items from being free."""
    return 100 + len(key) + len(text) if isinstance(text, str) else 0


class BrowserStorage:
    """Python's copy of the browser's storage. With storage off or full, it lasts as long as the session.

    A browser has one storage for a whole host, so a site in a folder or a hub's user keeps to a `scope` within it.
    A class's pupils share a tab, and each has a `suffix` after the tab's keys.
    """

    def __init__(self, suffix: str = "") -> None:
        self._suffix, self.scope = suffix, ""
        self._items: dict[str, str] = {}
        self._writes: list[Write] = []
        # What we wrote to each item whose edits the browser refused, as another tab had got there first.
        self._refused: dict[str, str] = {}
        self.works = True
        # The keys that the browser had no room for.
        self._unkept: set[str] = set()
        self._may_have_room = False
        # The items outside every scope. They may be this site's, from a release that had no scopes.
        self.from_before: dict[str, str] = {}

    @property
    def items(self) -> Mapping[str, str]:
        return self._items

    @property
    def is_full(self) -> bool:
        """Whether a write failed and deleting a game or pad could help. Writes also fail when storage is off."""
        kept = [*self._items.keys() - self._unkept, *self.from_before]
        return bool(self._unkept) and any(key.startswith(_LARGE) for key in kept)

    def _in_browser(self, key: str) -> str:
        prefix = f"{_SCOPED}{self.scope}/" if self.scope else ""
        suffix = "" if key == LINKED_KEY else self._suffix
        return f"tab/{prefix}{key.removeprefix('tab/')}{suffix}" if key.startswith("tab/") else prefix + key

    def _here(self, there: object) -> str | None:
        """Our key for a key in the browser, or None if that belongs to another scope or pupil."""
        key = re.sub(f"^(tab/)?{_SCOPED}[^/]*/", r"\1", str(there)).removesuffix(self._suffix)
        return key if self._in_browser(key) == there else None

    def _ours(self, stored: Mapping[object, object]) -> dict[str, object]:
        return {key: item for there, item in stored.items() if (key := self._here(there))}

    def open(self, stored: Mapping[object, object], scope: str) -> None:
        """Take in all that the browser has."""
        self.scope = quote(scope, safe="")
        self.receive(stored)
        outside = {str(key): text for key, text in stored.items() if scope and isinstance(text, str)}
        self.from_before = {key: text for key, text in outside.items() if not key.startswith((_SCOPED, "tab/"))}

    def put(self, key: str, text: str) -> None:
        old = self._items.get(key)
        if text == old:
            return
        self._items[key] = text
        # Send edits only for ASCII text, because Python and JavaScript index other characters differently.
        if old is not None and self.works and old.isascii() and text.isascii():
            self._writes.append(Write(key=key, edits=edits_between(old, text), was=checksum(old), now=checksum(text)))
        else:
            self._writes.append(Write(key=key, text=text))

    def erase(self, key: str) -> None:
        if self._items.pop(key, None) is None:
            return
        self._writes.append(Write(key=key, text=None))
        self._may_have_room |= key.startswith(_LARGE)

    def run_out_of_room(self, there: object) -> None:
        if key := self._here(there):
            self._unkept.add(key)
            self.works = False

    def receive(self, stored: Mapping[object, object]) -> None:
        """Take in items as the page found them."""
        room = MOST_IN_ALL - sum(map(_size, self._items, self._items.values()))
        for key, text in self._ours(stored).items():
            needed = _size(key, text) - _size(key, self._items.get(key))
            if text is None:
                self._items.pop(key, None)
                self._may_have_room |= key.startswith(_LARGE)
            elif isinstance(text, str) and len(text) <= LONGEST_ITEM and needed <= room:
                self._items[key], room = text, room - needed

    def catch_up(self, stored: Mapping[object, object]) -> None:
        """Reload from a new view's report of the whole storage. While a widget had no view, it heard of no changes."""
        if self.works:
            everything = dict.fromkeys(map(self._in_browser, self._items)) | dict(stored)
            # Skip the "tab/" keys, for which this session's own copy is the newest.
            self.receive({key: text for key, text in everything.items() if not str(key).startswith("tab/")})

    def follow(self, write: Mapping[object, object]) -> bool:
        """Take in a write that another tab made. False if it does not fit our copy, which must then be read again."""
        if not (ours := self._here(write.get("key"))):
            return True
        match write:
            case {"key": key, "text": text}:
                self.receive({key: text})
                return True
            case {"key": str(key), "edits": list(edits), "now": now} if len(edits) <= MOST_EDITS:
                try:
                    text = edited(self._items[ours], edits)
                except (KeyError, TypeError, ValueError):
                    return False
                if checksum(text) == now:
                    self.receive({key: text})
                    return True
        return False

    def refuse(self, stored: Mapping[object, object]) -> None:
        """Handle edits that the browser refused: set our texts aside, and take the ones that it has in `stored`."""
        if self.works:
            theirs = self._ours(stored)
            self._refused |= {key: text for key, text in self._items.items() if theirs.get(key, text) != text}
            self.receive(stored)

    def reclaim(self, prefix: str) -> dict[str, str]:
        """Remove and return our refused texts under a prefix. `flush` rewrites any that nobody reclaims."""
        return {key: self._refused.pop(key) for key in list(self._refused) if key.startswith(prefix)}

    def flush(self) -> list[Write]:
        """The writes that the page has yet to be sent."""
        for key, text in self.reclaim("").items():
            self.put(key, text)
        if self._unkept and self._may_have_room:
            # Retry the failed writes last, so that the deletions make room for them first.
            self._writes += [Write(key=each, text=self._items.get(each)) for each in sorted(self._unkept)]
            self._unkept, self.works = set(), True
        writes, self._writes, self._may_have_room = self._writes, [], False
        return [{**write, "key": self._in_browser(write["key"])} for write in writes]


class HostStorage(BrowserStorage):
    """Storage in which the host keeps the keys that `holds` accepts. Those are never sent to or read from a browser."""

    def __init__(self, holds: Callable[[str], bool], suffix: str = "") -> None:
        super().__init__(suffix)
        self._holds = holds

    @property
    def held(self) -> dict[str, str]:
        return {key: item for key, item in self._items.items() if self._holds(key)}

    def hold(self, items: Mapping[str, str]) -> None:
        """Replace all the items that the host keeps."""
        self._items = {key: item for key, item in self._items.items() if not self._holds(key)} | dict(items)

    def _ours(self, stored: Mapping[object, object]) -> dict[str, object]:
        return {key: item for key, item in super()._ours(stored).items() if not self._holds(key)}

    def flush(self) -> list[Write]:
        return [each for each in super().flush() if not self._holds(each["key"])]
