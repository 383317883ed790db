"""The games, or the score pads, that a browser keeps, and which of them this tab has open."""

import json
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from kingswidget.app.store.documents import READ_ERRORS, Documents, to_json
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import presets
from kingswidget.engine.words import each_side, seat_names
from kingswidget.words import Message, Words, msg

with on_first_use(globals()):
    from kingswidget.app.store.reading import structure

FORMAT = 2
GONE = msg("That has been deleted in another tab.")
DAMAGED = msg("The browser's copy is damaged, or comes from a newer kingswidget.")

T = TypeVar("T")
File = dict[str, Any]


@light_dataclass(kw_only=True)
class Summary:
    """Enough about a game or pad to list it without opening it."""

    rules: RuleSet
    # These are not stored, since some names are ours. They are read from the item's file.
    sides: Sequence[Words] = ()
    totals: list[int]
    # The round that it has reached, and a game's moves.
    round: int
    moves: int
    # Is there anything in it that would be missed if the tab were closed?
    begun: bool
    finished: bool


@dataclass(frozen=True)
class LibraryType(Generic[T]):
    """How to read, write and list one kind of item: games, or score pads."""

    # The first part of each key.
    name: str
    # What a person calls a `number` of them, and the route that shows the open one.
    called: Message
    route: str
    rules: Callable[[T], RuleSet]
    # To and from the JSON that a download would give.
    write: Callable[[T], File]
    read: Callable[[object], T]
    summarise: Callable[[T], Summary]
    # The names of the sides, from a file that is not read in full, as replaying many is slow.
    sides: Callable[[File, RuleSet], Sequence[Words]]
    # Whether a tab that has it open takes up another tab's changes. If not, each goes its own way and both are kept.
    shared: bool
    # Converts the "extra" that format 1 kept beside the file into keys of format 2's file.
    from_extra: Callable[[Any], File] = lambda _: {}

    @property
    def prefix(self) -> str:
        return f"{self.name}/"


class Listed(NamedTuple):
    id: str
    preset: str
    time: float
    # None for an item of format 1 that cannot be read.
    summary: Summary | None


@light_dataclass
class Pointer:
    id: str = ""
    # The tab's `Setup.occasion` when it opened the item.
    occasion: str = ""


@light_dataclass
class Opened(Generic[T]):
    item: T
    pointer: Pointer
    # The item's file when it was last kept, and the browser's lasting copy as this tab last knew it.
    file: File | None = None
    text: str | None = None


class Library(Generic[T]):
    """Stores an item at "KIND/ID". One that is not begun, or has no room there, is at "tab/KIND/PRESET"."""

    def __init__(self, type: LibraryType[T], storage: BrowserStorage, documents: Documents) -> None:
        self.type, self._storage, self._documents = type, storage, documents
        self._prefix = type.prefix
        self._opened: dict[str, Opened[T]] = {}
        self._listed: dict[str, tuple[str, Listed | None]] = {}

    def current(self, preset: str) -> Opened[T] | None:
        """What this tab last had open."""
        if preset not in self._opened:
            pointer, own = self.pointer(preset), self._storage.items.get(self._tab_key(preset))
            if own is not None and not self._is_ahead(own, pointer.id):
                # Format 1 kept a begun item in both places.
                pointer.id = next((id for id, text in self.texts().items() if text == own), "")
            lasting = self.texts().get(pointer.id)
            if text := own or lasting:
                self._opened[preset] = opened = self._open(text, pointer, lasting)
                if pointer.id and text != lasting:
                    opened.file = None
        return self._opened.get(preset)

    def _is_ahead(self, own: str, id: str) -> bool:
        """Is the tab's copy one that the browser had no room for, and newer than any that it has?"""
        ours, theirs = self.describe(id, own), self.describe(id, self.texts().get(id, ""))
        return bool(id and ours and (not theirs or theirs.time < ours.time))

    def recover(self) -> None:
        """Open whatever only this tab has, so that the next save tries again to keep it."""
        for preset in presets():
            if self._tab_key(preset) in self._storage.items and self.pointer(preset).id:
                with suppress(InputError):
                    self.current(preset)

    def take_up(self, item: T) -> Opened[T]:
        """Open a new item in this tab."""
        self.save()
        preset = self.type.rules(item).preset
        pointer = self.pointer(preset)
        pointer.id = ""
        self._opened[preset] = Opened(item, pointer)
        return self._opened[preset]

    def carry_on(self, id: str, preset: str) -> Opened[T]:
        """Open a kept item in this tab."""
        self.save()
        text, pointer = self.texts().get(id), self.pointer(preset)
        if text is None:
            raise InputError(GONE)
        self._opened[preset] = self._open(text, pointer, text)
        pointer.id = id
        self._storage.erase(self._tab_key(preset))
        return self._opened[preset]

    def add(self, text: str) -> None:
        """Add an item from another browser. Its moves are not checked until it is opened, as replaying many is slow."""
        self._storage.put(self._prefix + self._new_id(), text)

    def delete(self, id: str) -> None:
        self._storage.erase(self._prefix + id)
        for preset in [preset for preset, each in self._opened.items() if each.pointer.id == id]:
            del self._opened[preset]
            self._storage.erase(self._tab_key(preset))

    def listing(self, preset: str | None = None) -> list[Listed]:
        """The stored items, newest first. An unreadable one is skipped but kept: it may be a newer release's."""
        known, self._listed = self._listed, {}
        for id, text in self.texts().items():
            self._listed[id] = known[id] if id in known and known[id][0] == text else (text, self.describe(id, text))
        found = [each for _, each in self._listed.values() if each and preset in (None, each.preset)]
        return sorted(found, key=lambda each: -each.time)

    def save(self) -> None:
        """Keep whatever has changed."""
        for key, text in self._storage.reclaim(self._prefix).items():
            if key not in self._storage.items:
                self._storage.put(key, text)
                continue
            self._storage.put(self._prefix + (copy := self._new_id()), text)
            for opened in self._opened.values():
                if self._prefix + opened.pointer.id == key:
                    opened.pointer.id = copy
        for preset, opened in self._opened.items():
            only_in_memory = not self._storage.works and self._tab_key(preset) not in self._storage.items
            if (file := self.type.write(opened.item)) != opened.file or only_in_memory:
                self._keep(preset, opened, file)

    def refresh(self) -> list[str]:
        """Reload what another tab has changed. Returns the presets whose open item that tab has deleted."""
        deleted = []
        for preset, opened in self._opened.items():
            text = self.texts().get(opened.pointer.id)
            if text is None and opened.pointer.id and opened.text:
                # Keep a copy in this tab. It is saved again if the visitor carries on, and lost when the tab closes.
                self._storage.put(self._tab_key(preset), opened.text)
                opened.pointer.id = ""
                deleted.append(preset)
            elif self.type.shared and text and text != opened.text:
                with suppress(InputError):
                    self._opened[preset] = self._open(text, opened.pointer, text)
        return deleted

    def _keep(self, preset: str, opened: Opened[T], file: File) -> None:
        pointer, own = opened.pointer, self._tab_key(preset)
        summary = self.type.summarise(opened.item)
        figures = {name: value for name, value in vars(summary).items() if name != "sides"}
        text = _in_lines({"format": FORMAT, "time": time.time(), "summary": figures}, file)
        if self.texts().get(pointer.id) not in (opened.text, None):
            # Another tab has changed the stored item, so save this one as a copy under a new id.
            pointer.id = ""
        if pointer.id or summary.begun:
            pointer.id = pointer.id or self._new_id()
            self._storage.put(self._prefix + pointer.id, text)
        # Fall back on the tab's own storage, which may have room when the browser's is full.
        if pointer.id and self._storage.works:
            self._storage.erase(own)
        else:
            self._storage.put(own, text)
        opened.file, opened.text = file, text

    def _new_id(self) -> str:
        return secrets.token_hex(6)

    def _tab_key(self, preset: str) -> str:
        return f"tab/{self._prefix}{preset}"

    def pointer(self, preset: str) -> Pointer:
        return self._documents.open(f"tab/open/{self._prefix}{preset}", Pointer).value

    def texts(self) -> dict[str, str]:
        """The lasting copies, by id."""
        items = self._storage.items.items()
        return {key.removeprefix(self._prefix): text for key, text in items if key.startswith(self._prefix)}

    def _open(self, text: str, pointer: Pointer, lasting: str | None) -> Opened[T]:
        item = self._read(text)
        return Opened(item, pointer, self.type.write(item), lasting)

    def _read(self, text: str) -> T:
        match read_json(text):
            case {"format": 2, "file": file}:
                return self.type.read(file)
            case {"format": 1, "preset": preset, "file": str(file), **rest} if isinstance(old := read_json(file), dict):
                return self.type.read(old | {"preset": preset} | self.type.from_extra(rest.get("extra")))
        raise InputError(DAMAGED)

    def _sides(self, file: Any, rules: RuleSet) -> Sequence[Words]:
        """A file whose names are damaged is listed all the same, so that its owner can delete it."""
        with suppress(*READ_ERRORS):
            return self.type.sides(file, rules)
        return each_side(seat_names(rules.players), rules.sides)

    def describe(self, id: str, text: str) -> Listed | None:
        with suppress(*READ_ERRORS):
            match read_json(text):
                case {"format": 2, "time": float(when), "summary": dict(written), **rest}:
                    written.pop("sides", None)
                    summary = structure(written, Summary)
                    summary.sides = self._sides(rest.get("file"), summary.rules)
                    if len(summary.sides) == len(summary.totals):
                        return Listed(id, summary.rules.preset, when, summary)
                case {"format": 1, "time": float(when), "preset": str(preset)}:
                    with suppress(InputError):
                        return Listed(id, preset, when, self.type.summarise(self._read(text)))
                    return Listed(id, preset, when, None)
        return None


def _in_lines(head: Mapping[str, object], file: File) -> str:
    """JSON with a line for each key, so that a move or a round is one small edit to one line."""

    def lines(part: Mapping[str, object]) -> str:
        return ",\n".join(f"{json.dumps(key)}: {to_json(value)}" for key, value in part.items())

    return f'{{{lines(head)},\n"file": {{{lines(file)}}}}}'
