"""Games and score pads as the browser keeps them: one copy for this tab, and one that outlives it."""

import json
import secrets
import time
from contextlib import suppress
from typing import Any, NamedTuple

from kingswidget.app.storage import BrowserStorage

FORMAT = 1
MOST_KEPT = 20
"""Of each kind. The oldest makes way."""


class Kept(NamedTuple):
    id: str
    preset: str
    # A few words to know it by, and when it was last changed.
    summary: str
    time: float
    # The text of the file that a download would give, and anything else that is needed to carry on.
    file: str
    extra: Any


def _read(text: str | None) -> Kept | None:
    """None for anything unreadable, which a newer version may have written and so is left alone."""
    with suppress(ValueError, RecursionError):
        match json.loads(text or ""):
            case {"format": 1, "id": str(), "preset": str(), "summary": str(), "time": float(), "file": str()} as kept:
                return Kept(*map(kept.get, Kept._fields))
    return None


class Keeper:
    """Keeps one game or one pad. `kind` is "game" or "pad"."""

    def __init__(self, shelf: BrowserStorage, kind: str, preset: str) -> None:
        self._shelf, self._kind, self._preset = shelf, kind, preset
        self._last: Kept | None = None

    def find(self, kept_id: str) -> Kept | None:
        """The one with this id; or, given none, what this tab was last doing."""
        if kept_id:
            return _read(self._shelf.items.get(f"{self._kind}/{kept_id}"))
        return _read(self._shelf.items.get(f"tab/{self._kind}/{self._preset}"))

    def all(self) -> list[Kept]:
        """All of this kind that the browser has, newest first."""
        texts = [text for key, text in self._shelf.items.items() if key.startswith(f"{self._kind}/")]
        return sorted(filter(None, map(_read, texts)), key=lambda kept: -kept.time)

    def carry_on(self, kept: Kept) -> None:
        self._last = kept

    def keep(self, file: bytes, summary: str, extra: object = None, *, lasting: bool) -> None:
        """`lasting` is false while there is nothing in it that anybody would miss."""
        last, copies = self._last, []
        if not last or (last.file, last.extra) != (file.decode(), extra):
            # If another tab has taken the same one further, this one goes on as a copy.
            ours = last and _read(self._shelf.items.get(f"{self._kind}/{last.id}")) in (last, None)
            name = last.id if last and ours else secrets.token_hex(6)
            self._last = Kept(name, self._preset, summary, time.time(), file.decode(), extra)
            if lasting:
                self._make_room(name)
                copies.append(f"{self._kind}/{name}")
        assert self._last
        text = json.dumps({"format": FORMAT} | self._last._asdict())
        for key in (f"tab/{self._kind}/{self._preset}", *copies):
            self._shelf.put(key, text)

    def _make_room(self, name: str) -> None:
        if f"{self._kind}/{name}" not in self._shelf.items:
            for old in self.all()[MOST_KEPT - 1 :]:
                self._shelf.erase(f"{self._kind}/{old.id}")
