"""One room while it has visitors: what is stored of it, who is there, and who must hear of a change."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from kingswidget.app.rooms.match import RoomMatch, seating_at
from kingswidget.app.rooms.state import Member, RoomState, RoomTable, Work, from_text, to_text
from kingswidget.app.rooms.store import COURSE, MATCH, STATE, WORK, RoomStore, StoreError
from kingswidget.app.store.documents import READ_ERRORS

Watcher = Callable[[], None]
BEGUN_AGAIN = "/again"
"""The suffix of the item that holds a pupil's new work when their first item is unreadable and must be kept."""
log = logging.getLogger(__name__)


class Room:
    """A loaded room. `state` is replaced at each change, so screens must hold ids, not objects from inside it."""

    def __init__(self, code: str, store: RoomStore, items: Mapping[str, str]) -> None:
        self.code, self._store, self._items = code, store, dict(items)
        self.state = from_text(items[STATE], RoomState)
        self.is_erased = False
        self._matches: dict[int, RoomMatch | None] = {}
        self._works: dict[int, Work] = {}
        # The pupils whose first item of work cannot be read.
        self._damaged: set[int] = set()
        self._host_left = time.monotonic()
        # When each pupil reached their current place, by member id.
        self._since: dict[int, float] = {}
        # For each watcher, the key of its browser.
        self._watchers: dict[Watcher, str] = {}

    @property
    def course(self) -> str:
        """The text of the teacher's own course, or "" if the class has none."""
        return self._items.get(COURSE, "")

    def _write(self, items: Mapping[str, str | None]) -> None:
        self._store.write(self.code, items)
        self._items = {name: text for name, text in {**self._items, **items}.items() if text is not None}

    def touch(self) -> None:
        """Record that the room was used. A storage error is ignored, so that it keeps no visitor out."""
        with suppress(StoreError):
            self._write({})

    @contextmanager
    def changing(self) -> Iterator[RoomState]:
        """Yield a copy of the state to change. The copy replaces the state only once it has been stored."""
        yield (state := from_text(self._items[STATE], RoomState))
        tables, members = {each.id: each for each in state.tables}, {each.id for each in state.members}
        gone = [MATCH.format(id=each.id) for each in self.state.tables if each.id not in tables and self.match(each)]
        left = [WORK.format(id=each.id) for each in self.state.members if each.id not in members]
        gone += [name + end for name in left for end in ("", BEGUN_AGAIN)]
        self._write(dict.fromkeys(self._items.keys() & gone) | {STATE: to_text(state)})
        self.state = state
        self._works = {id: work for id, work in self._works.items() if id in members}
        self._matches = {id: match for id, match in self._matches.items() if id in tables}
        for id, match in self._matches.items():
            if match:
                match.seating = seating_at(state, tables[id])
        self._tell()

    def erase(self) -> None:
        self._store.erase(self.code)
        self.is_erased = True
        self._tell()

    def match(self, table: RoomTable) -> RoomMatch | None:
        """A table's match, or None if it is damaged or from a newer release. Its stored item is then left as it is."""
        if table.id not in self._matches:
            name = MATCH.format(id=table.id)
            keep = partial(self._keep_match, name)
            try:
                match = RoomMatch(table, seating_at(self.state, table), self._items.get(name), keep)
                match.watch(self._tell_the_teacher)
            except READ_ERRORS as error:
                log.warning("A room's item %s cannot be read: %s", name, error)
                match = None
            self._matches[table.id] = match
        return self._matches[table.id]

    def _keep_match(self, name: str, text: str) -> None:
        self._write({name: text})

    def work(self, pupil: int) -> Work:
        if pupil not in self._works:
            name = WORK.format(id=pupil)
            if (work := self._read_work(name)) is None:
                self._damaged.add(pupil)
            self._works[pupil] = work or self._read_work(name + BEGUN_AGAIN) or Work()
        return self._works[pupil]

    def _read_work(self, name: str) -> Work | None:
        try:
            return from_text(self._items[name], Work) if name in self._items else Work()
        except READ_ERRORS as error:
            log.warning("A room's item %s cannot be read: %s", name, error)
            return None

    def has_lost_work(self, pupil: int) -> bool:
        self.work(pupil)
        return pupil in self._damaged

    def keep_work(self, pupil: int, work: Work) -> None:
        """Update a pupil's work in memory and then store it, so that a full disk does not stop the lesson."""
        if work.place.where != self.work(pupil).place.where:
            self._since[pupil] = time.monotonic()
        # Use the pupil's current name, since the teacher may have renamed them after their page opened.
        summary = work.summary and replace(work.summary, name=self.state.member(pupil).name)
        self._works[pupil] = work = replace(work, summary=summary)
        self._tell_the_teacher()
        self._write({WORK.format(id=pupil) + BEGUN_AGAIN * self.has_lost_work(pupil): to_text(work)})

    def seconds_in_place(self, pupil: int) -> float:
        return time.monotonic() - self._since.setdefault(pupil, time.monotonic())

    def is_here(self, member: Member) -> bool:
        return not set(member.keys).isdisjoint(self._watchers.values())

    @property
    def seconds_without_host(self) -> float:
        """How long the host has been away, counted from when the room was loaded at the earliest."""
        return time.monotonic() - self._host_left

    @property
    def has_visitors(self) -> bool:
        return bool(self._watchers)

    def watch(self, watcher: Watcher, key: str) -> None:
        was_here, self._watchers[watcher] = key in self._watchers.values(), key
        if not was_here and (member := self.state.holder_of(key)):
            self._since.pop(member.id, None)
            self.touch()
            self._tell()

    def unwatch(self, watcher: Watcher) -> None:
        key = self._watchers.pop(watcher)
        if key in self.state.host.keys:
            self._host_left = time.monotonic()
        if key not in self._watchers.values() and self.state.holder_of(key):
            self._tell()

    def _tell(self) -> None:
        for watcher in list(self._watchers):
            watcher()

    def _tell_the_teacher(self) -> None:
        for watcher, key in list(self._watchers.items()) if self.state.lessons else ():
            if key in self.state.host.keys:
                watcher()
