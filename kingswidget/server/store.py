"""Rooms in SQLite."""

import logging
import os
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from kingswidget.app.rooms.store import STATE, StoreError
from kingswidget.server.database import DAMAGED, MARK_VERSION, UnfitError, log_of, open_database
from kingswidget.words import Words, msg

FILE = "rooms.sqlite3"
DISK_FULL = msg("The server's disk is full, so that was not done, and nothing has changed. Try again once it has room.")
IN_USE = msg(
    "Another kingswidget on this computer has the rooms open. Stop it, or start this one with --data and a folder."
)
FAILED = msg("The server cannot reach the place where it keeps rooms, so that was not done. Its log says why.")
FAILURES = (OSError, sqlite3.Error, UnfitError)
_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_BUSY: IN_USE,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_USE = "INSERT INTO rooms VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET used = excluded.used"
_AGE = "UPDATE idle SET seconds = seconds + max(0, min(:now - counted_to, :step)), counted_to = :now"
_UNUSED = "SELECT code FROM rooms JOIN idle USING (code) WHERE seconds >= ? AND used < ?"
log = logging.getLogger(__name__)


class DiskFaultError(StoreError):
    """A failure that we do not know, after which the log may not be sound."""


def _code_of(error: Exception) -> int:
    """The low byte is the kind of error, and the rest is detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def cause_of(error: Exception) -> Words | None:
    """Return a message for the user, or None if the failure is not one that we know."""
    return error.args[0] if isinstance(error, UnfitError) else _CAUSES.get(_code_of(error))


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # On macOS, only F_FULLFSYNC empties the drive's own cache. A network folder may not support it.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError:
            os.fsync(descriptor)
    else:
        os.fsync(descriptor)


class SqliteStore:
    """Stores rooms, and creates no file until there is one to store.

    A write survives a crash of the process at once, and a power cut after `sync`. Only `sync` and `empty_log` wait for
    the disk.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        # Opening counts as a commit, since a server that was killed leaves a log that may not have reached the disk.
        self.commits = 0
        self._connection: sqlite3.Connection | None = None
        self._using = RLock()
        # Once the file is found damaged or newer, this holds the message, and the file is not touched again.
        self._unfit: Words = ""

    def connect(self) -> sqlite3.Connection:
        """Return the connection, opening it if need be. This raises one of `FAILURES`, and logs nothing."""
        with self._using:
            if self._unfit:
                raise UnfitError(self._unfit)
            if self._connection is None:
                self._connection = open_database(self.path)
                self.commits += 1
            return self._connection

    def close(self) -> None:
        with self._using:
            if self._connection:
                self._connection.close()
                self._connection = None

    def sync(self) -> None:
        """Wait until every commit so far is on the disk. Another thread may go on writing meanwhile."""
        with self._failing_clearly(), log_of(self.path).open("r+b") as file:
            _flush(file.fileno())

    def empty_log(self) -> None:
        """Empty the log, which holds every earlier text of an item, erased names included.

        Other calls block meanwhile.
        """
        with self._using, self._failing_clearly():
            if self._connection:
                self.connect().execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                # The first commit to an empty log waits for the disk. Make it here, so that no player's move has to.
                self._connection.execute(MARK_VERSION)

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            if not self._unfit:
                log.error("The rooms in %s cannot be used: %s", self.path, error)
            if (cause := cause_of(error)) is None:
                raise DiskFaultError(FAILED) from None
            if isinstance(error, UnfitError) or _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._unfit = cause
            raise StoreError(cause) from None

    @contextmanager
    def _committing(self) -> Iterator[sqlite3.Connection]:
        with self._using, self._failing_clearly(), self.connect() as rooms:
            yield rooms
        self.commits += 1

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._using, self._failing_clearly():
            return self.connect().execute(query, values).fetchall() if self._connection or self.path.exists() else []

    def read(self, code: str) -> dict[str, str]:
        return dict(self._rows("SELECT name, text FROM items WHERE code = ?", code))

    def write(self, code: str, items: Mapping[str, str | None]) -> None:
        with self._committing() as rooms:
            rooms.execute(_USE, (code, time.time()))
            rooms.execute("DELETE FROM idle WHERE code = ?", (code,))
            for name, text in items.items():
                if text is None:
                    rooms.execute("DELETE FROM items WHERE code = ? AND name = ?", (code, name))
                else:
                    rooms.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?)", (code, name, text))

    def erase(self, code: str) -> None:
        with self._committing() as rooms:
            rooms.execute("DELETE FROM rooms WHERE code = ?", (code,))

    def count(self) -> int:
        return sum(number for (number,) in self._rows("SELECT count(*) FROM rooms"))

    def mentioning(self, key: str) -> list[tuple[str, float]]:
        query = (
            "SELECT code, used FROM items JOIN rooms USING (code) WHERE name = ? AND instr(text, ?) ORDER BY used DESC"
        )
        return [(code, used) for code, used in self._rows(query, STATE, key)]

    def age(self, longest_step: float) -> None:
        if self.count():
            with self._committing() as rooms:
                rooms.execute("INSERT OR IGNORE INTO idle SELECT code, 0, used FROM rooms")
                rooms.execute(_AGE, {"now": time.time(), "step": longest_step})

    def unused_for(self, seconds: float) -> list[str]:
        return [code for (code,) in self._rows(_UNUSED, seconds, time.time() - seconds)]
