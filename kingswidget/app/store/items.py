"""How a feature declares each thing that it keeps beyond the life of a tab, and how a backup brings that thing back."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from kingswidget.app.store.documents import Documents, value_in
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.rules import RuleSet
from kingswidget.words import Message, Words

T = TypeVar("T")

UNREADABLE = "The item cannot be read."


@light_dataclass
class Restored:
    """What came of opening a backup."""

    # How many games and pads were added, keyed by what their `LibraryType` calls them.
    added: Counter[Message] = field(default_factory=Counter)
    # The names of the other things that changed, for the message to the user.
    changed: list[Words] = field(default_factory=list)
    # House rules that differ from those which the browser already had, and so were set aside.
    rivals: list[RuleSet] = field(default_factory=list)
    unreadable: int = 0

    @contextmanager
    def counting_faults(self) -> Iterator[None]:
        """Count an `InputError` as one unreadable item and swallow it, so that the other items are still restored."""
        try:
            yield
        except InputError:
            self.unreadable += 1


class Incoming(NamedTuple):
    """One item of a backup, on its way into a browser's storage."""

    item: "StoredItem[Any]"
    preset: str
    backup: Mapping[str, str]
    storage: BrowserStorage
    restored: Restored

    @property
    def key(self) -> str:
        return self.item.key(self.preset)

    @property
    def text(self) -> str:
        return self.backup[self.key]


Restore = Callable[[Incoming], object]
"""Restores one item, without replacing anything in the browser. It raises `InputError` if the item is damaged."""


def if_missing(incoming: Incoming) -> None:
    if incoming.key not in incoming.storage.items:
        read_json(incoming.text)
        incoming.storage.put(incoming.key, incoming.text)


def merging(take_in: Callable[[T, T], object]) -> Restore:
    """A `Restore` that merges the backup's document into ours by calling `take_in(ours, theirs)`."""

    def restore(incoming: Incoming) -> None:
        kind, documents = incoming.item.kind, Documents(incoming.storage)
        ours, theirs = incoming.storage.items.get(incoming.key), value_in(incoming.text, kind)
        if not theirs or (ours and not value_in(ours, kind)):
            raise InputError(UNREADABLE)
        take_in(documents.open(incoming.key, kind).value, theirs)
        documents.save()

    return restore


@dataclass(frozen=True)
class StoredItem(Generic[T]):
    # Its key, such as "party", or "pupil/{preset}" if each preset has one.
    pattern: str
    # A dataclass, or `str` for text with a format of its own.
    kind: type[T]
    # Its name in the message about what a backup added, such as "lessons in {game}". If None, it is not mentioned.
    called: Message | None = None
    _: KW_ONLY
    restore: Restore | None = if_missing
    # Whether losing it would lose somebody's work, and not just a setting.
    is_work: bool = False

    def key(self, preset: str = "") -> str:
        return self.pattern.format(preset=preset)

    @property
    def prefix(self) -> str:
        """What its key starts with, whatever the preset."""
        return self.pattern.partition("{")[0]
