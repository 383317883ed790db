"""Rooms in SQLite."""

import logging
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kingswidget.app.rooms.store import STATE, StoreError

FILE = "rooms.sqlite3"
DISK_FULL = "The server's disk is full, so that was not done, and nothing has changed. Try again once it has room."
IN_USE = "Another kingswidget on this computer has the rooms open. Stop it, or start this one with --data and a folder."
FAILED = "The server cannot reach the place where it keeps rooms, so that was not done. Its log says why."
_CAUSES = {sqlite3.SQLITE_FULL: DISK_FULL, sqlite3.SQLITE_BUSY: IN_USE}
# A commit reaches the system at once, so it outlives the process. Only a power cut could lose the last few.
# The lock is held for good, as each room's one copy in memory must be the only one.
_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, used REAL NOT NULL);
CREATE TABLE IF NOT EXISTS items (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (name, code)
);
CREATE INDEX IF NOT EXISTS items_by_room ON items (code);
COMMIT;
"""
_USE = "INSERT INTO rooms VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET used = excluded.used"
log = logging.getLogger(__name__)


class SqliteStore:
    """It makes no file until there is a room to keep."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self._connection: sqlite3.Connection | None = None

    def connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
            connection = sqlite3.connect(self.path, timeout=0)
            connection.executescript(_SET_UP)
            self._connection = connection
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            log.error("The rooms in %s cannot be used: %s", self.path, error)
            raise StoreError(_CAUSES.get(getattr(error, "sqlite_errorcode", 0), FAILED)) from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._failing_clearly():
            return self.connect().execute(query, values).fetchall() if self._connection or self.path.exists() else []

    def read(self, code: str) -> dict[str, str]:
        return dict(self._rows("SELECT name, text FROM items WHERE code = ?", code))

    def write(self, code: str, items: Mapping[str, str | None]) -> None:
        with self._failing_clearly(), self.connect() as rooms:
            rooms.execute(_USE, (code, time.time()))
            for name, text in items.items():
                if text is None:
                    rooms.execute("DELETE FROM items WHERE code = ? AND name = ?", (code, name))
                else:
                    rooms.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?)", (code, name, text))

    def erase(self, code: str) -> None:
        with self._failing_clearly():
            with self.connect() as rooms:
                rooms.execute("DELETE FROM rooms WHERE code = ?", (code,))
            # Or the names would stay in the log of changes until it was written over.
            rooms.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def count(self) -> int:
        return sum(number for (number,) in self._rows("SELECT count(*) FROM rooms"))

    def mentioning(self, key: str) -> list[tuple[str, float]]:
        query = (
            "SELECT code, used FROM items JOIN rooms USING (code) WHERE name = ? AND instr(text, ?) ORDER BY used DESC"
        )
        return [(code, used) for code, used in self._rows(query, STATE, key)]

    def unused_since(self, time: float) -> list[str]:
        return [code for (code,) in self._rows("SELECT code FROM rooms WHERE used < ?", time)]
