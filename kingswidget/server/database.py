"""The file that holds the rooms: its tables, its version, and whether it is fit to be opened."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kingswidget.words import msg

VERSION = 1
"""A file of version 0 has no table `idle`, and is otherwise the same."""
NEWER = msg("The server's file of rooms is from a newer kingswidget, and has been left as it is. Upgrade to open it.")
DAMAGED = msg(
    "The server's file of rooms is damaged, and has been left as it is. "
    "Put back a copy of its folder, or start afresh with --data and another folder."
)
MARK_VERSION = f"PRAGMA user_version = {VERSION}"
# The file stays locked while the server runs, since a second server's copy of a room in memory would conflict.
# Commits neither wait for the disk nor empty the log. `SqliteStore.sync` and `empty_log` do that, on a thread.
_SET_UP = f"""
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA fullfsync = ON;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA wal_autocheckpoint = 0;
PRAGMA secure_delete = ON;
PRAGMA foreign_keys = ON;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, used REAL NOT NULL);
CREATE TABLE IF NOT EXISTS items (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, name TEXT NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (name, code)
);
CREATE INDEX IF NOT EXISTS items_by_room ON items (code);
CREATE TABLE IF NOT EXISTS idle (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, seconds REAL NOT NULL, counted_to REAL NOT NULL
);
{MARK_VERSION};
COMMIT;
"""
_TABLES = [set(), {"rooms", "items"}, {"rooms", "items", "idle"}]


class UnfitError(Exception):
    """The file is damaged or newer, so trying again would not help."""


def log_of(path: Path) -> Path:
    """Return the path of the write-ahead log, where each commit goes first."""
    return path.with_name(f"{path.name}-wal")


def _inspect(path: Path) -> None:
    """Refuse a damaged or newer file.

    It is opened read-only, or closing it would move the log into it and change it.
    """
    how = "mode=ro" if log_of(path).exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", timeout=0, uri=True)) as rooms:
        if rooms.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise UnfitError(NEWER)
        tables = {name for (name,) in rooms.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        if tables - {"sqlite_stat1"} not in _TABLES or rooms.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise UnfitError(DAMAGED)


def open_database(path: Path) -> sqlite3.Connection:
    """Open the database, creating it if it is missing and upgrading it if it is older."""
    if path.exists():
        _inspect(path)
    else:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)
    connection = sqlite3.connect(path, timeout=0, check_same_thread=False)
    try:
        connection.executescript(_SET_UP)
    except sqlite3.Error:
        connection.close()
        raise
    return connection
