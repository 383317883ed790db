"""Small things that a visitor enters. Each is a dataclass, and is kept in the browser whenever it changes."""

import json
from contextlib import suppress
from typing import Any, Generic, TypeVar

from kingswidget.app.store.storage import BrowserStorage
from kingswidget.companion.rule_files import rules_to_text
from kingswidget.engine.files import read_json
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet

with on_first_use(globals()):
    from kingswidget.app.store.reading import structure

FORMAT = 1
READ_ERRORS = (AttributeError, KeyError, TypeError, ValueError)
"""What reading a damaged item can raise."""

T = TypeVar("T")


def _plain(value: Any) -> object:
    if isinstance(value, RuleSet):
        return rules_to_text(value)
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


to_json = json.JSONEncoder(default=_plain).encode
"""It writes a dataclass as its fields, and a rule set as its text."""


@light_dataclass
class Document(Generic[T]):
    """Holds a value, which may be changed in place or replaced."""

    value: T


def value_in(text: str | None, kind: type[T], about: str | None = "") -> T | None:
    """A stored document's value, or None if it is unreadable or has another `about`. `about=None` accepts any."""
    with suppress(*READ_ERRORS):
        match read_json(text or "null"):
            case {"format": number, "about": subject, "value": value} if number == FORMAT and about in (None, subject):
                return structure(value, kind)
    return None


class _Stored(Generic[T]):
    def __init__(self, kind: type[T], about: str, text: str | None) -> None:
        self.kind, self.about = kind, about
        self.document = Document(self._value_in(text) or kind())
        # `seen` is the stored text as last read or written. `saved` is our value's text then, to detect our changes.
        self.seen, self.saved = text, self.write()

    def follow(self, text: str | None) -> None:
        """Take the value that another tab has written or erased. Keep ours if theirs has another `about`."""
        value = self.kind() if text is None else self._value_in(text)
        if value is not None and value != self.document.value:
            self.document.value = value
        self.seen, self.saved = text, self.write()

    def _value_in(self, text: str | None) -> T | None:
        """The value in `text`, or None. An unreadable item stays stored until something is entered in its place."""
        return value_in(text, self.kind, self.about)

    def write(self) -> str:
        return to_json({"format": FORMAT, "about": self.about, "value": self.document.value})


class Documents:
    def __init__(self, storage: BrowserStorage) -> None:
        self._storage = storage
        self._open: dict[str, _Stored[Any]] = {}

    def open(self, key: str, kind: type[T], about: str = "") -> Document[T]:
        """The document under a key. It is a blank `kind()` if none is stored, or that one has another `about`."""
        if key in self._open and self._open[key].about != about:
            self.save()
            del self._open[key]
        if key not in self._open:
            self._open[key] = _Stored(kind, about, self._storage.items.get(key))
        return self._open[key].document

    def erase(self, key: str) -> None:
        self._open.pop(key, None)
        self._storage.erase(key)

    def save(self) -> None:
        for key, stored in self._open.items():
            if (text := stored.write()) != stored.saved:
                stored.seen = stored.saved = text
                self._storage.put(key, text)

    def refresh(self) -> None:
        """Reload the documents that another tab has changed."""
        for key, stored in self._open.items():
            if (text := self._storage.items.get(key)) != stored.seen:
                stored.follow(text)
