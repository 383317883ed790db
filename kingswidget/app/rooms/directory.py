"""All the rooms of one server: opening one, finding one by its code, and erasing those that nobody uses."""

import logging
from collections import deque
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from kingswidget.app.rooms.allowance import Allowance
from kingswidget.app.rooms.codes import new_code
from kingswidget.app.rooms.room import Room
from kingswidget.app.rooms.state import Lessons, Member, RoomState, to_text
from kingswidget.app.rooms.store import COURSE, STATE, RoomStore, StoreError
from kingswidget.app.store.documents import READ_ERRORS
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.words import msg

MOST_ROOMS, MOST_HOSTED = 5_000, 20
KEPT_DAYS = 400
LONGEST_STEP_DAYS = 7
"""The most that one sweep ages a room. Rooms get as many extra days, so one wrong clock reading erases none."""
_DAY = 24 * 3600
MOST_MISSED = 200
# Each rate limit is (how many at once, seconds for each one after that). A whole school may share one address.
OPENINGS, GUESSES, EVERYBODYS_GUESSES = (200, 60), (60, 60), (600, 10)

NO_SUCH_ROOM = msg(
    "No room has that code. Check its letters. A room is gone once it is closed, or after {days} days unused.",
    days=KEPT_DAYS,
)
CLOSED = msg("This room has been closed, and all that was in it is erased.")
TOO_MANY_GUESSES = msg("Too many wrong codes have been tried from your network. Wait a minute, and try again.")
SERVER_FULL = msg("This server has {most} rooms, which is its limit. Try again another day.", most=MOST_ROOMS)
TOO_MANY_HOSTED = msg(
    "You have {most} rooms open, which is the limit. Close one that you no longer need.", most=MOST_HOSTED
)
TOO_MANY_OPENED = msg("Too many rooms have been opened from your network. Wait a minute, and try again.")
MAY_NOT_HOST = msg("Only whoever started this server can open a room on it. Ask them for a room's link or code.")
DAMAGED = msg("This room is damaged, or was made by a newer kingswidget, so it cannot be opened here.")
log = logging.getLogger(__name__)


class Visitor(NamedTuple):
    # The visitor's network address, by which the rate limits are counted.
    address: str
    may_host: bool = True
    # The digest of their browser's secret.
    key: str = ""


class Rooms:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self._loaded: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._openings, self._guesses = Allowance(*OPENINGS), Allowance(*GUESSES)
        self._everybodys_guesses = Allowance(*EVERYBODYS_GUESSES)
        self._missed: deque[str] = deque(maxlen=MOST_MISSED)

    def _load(self, code: str) -> Room | None:
        if (room := self._loaded.get(code)) is None and (items := self._store.read(code)):
            try:
                room = self._loaded[code] = Room(code, self._store, items)
            except READ_ERRORS as error:
                log.warning("A room cannot be read: %s", error)
                raise InputError(DAMAGED) from None
        if room and room.is_erased:
            raise InputError(CLOSED)
        return room

    def find(self, code: str, visitor: Visitor) -> Room:
        """Find a room. Past the guess limit only members get in, since admitting a right code would reward guessing."""
        room, address = self._load(code), visitor.address
        if room and room.state.holder_of(visitor.key):
            return room
        # A code that was recently missed costs no guess, because a whole class may keep reloading a closed room.
        if room is None and code in self._missed:
            raise InputError(NO_SUCH_ROOM)
        # The server-wide limit does not apply to an address that has made no recent wrong guesses.
        in_all = self._everybodys_guesses.allows() or self._guesses.is_whole(address)
        if not (in_all and self._guesses.allows(address)):
            raise InputError(TOO_MANY_GUESSES)
        if room is None:
            self._missed.append(code)
            self._guesses.spend(address)
            if self._everybodys_guesses.allows():
                self._everybodys_guesses.spend()
            raise InputError(NO_SUCH_ROOM)
        return room

    def of(self, visitor: Visitor) -> list[tuple[Room, float]]:
        """The rooms that the visitor is a member of, and when each was last used, the latest first."""
        found = []
        for code, used in self._store.mentioning(visitor.key):
            with suppress(InputError):
                if (room := self._load(code)) and room.state.holder_of(visitor.key):
                    found.append((room, used))
        return found

    def open(self, visitor: Visitor, rules: RuleSet, lessons: Lessons | None = None, course: str = "") -> str:
        """Open a room and return its code. It is a class if there are `lessons`, and otherwise a family's table."""
        if not visitor.may_host:
            raise InputError(MAY_NOT_HOST)
        if sum(room.state.host.key == visitor.key for room, _ in self.of(visitor)) >= MOST_HOSTED:
            raise InputError(TOO_MANY_HOSTED)
        if not self._openings.allows(visitor.address):
            raise InputError(TOO_MANY_OPENED)
        if self._store.count() >= MOST_ROOMS:
            raise InputError(SERVER_FULL)
        host = Member(0, "", visitor.key)
        state = RoomState(rules, [host], lessons, [] if lessons else [host.id, *[None] * (rules.players - 1)])
        code = next(each for each in iter(new_code, "") if not self._store.read(each))
        self._store.write(code, {STATE: to_text(state), COURSE: course or None})
        self._openings.spend(visitor.address)
        return code

    def sweep(self) -> None:
        """Erase the rooms that have been unused for too long. A room that is open on somebody's screen is in use."""
        with suppress(StoreError):
            self._store.age(LONGEST_STEP_DAYS * _DAY)
            for code in self._store.unused_for((KEPT_DAYS + LONGEST_STEP_DAYS) * _DAY):
                if (room := self._loaded.get(code)) is None:
                    self._store.erase(code)
                elif room.has_visitors:
                    room.touch()
                else:
                    room.erase()
