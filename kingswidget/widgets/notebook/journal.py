"""A notebook's work since it was last saved, which a restart would otherwise lose.

A journal is named for the file's inode, which a rename keeps and a copy does not. A disk reuses inodes, and one file
can be written over another, so a journal counts only if the file is still the same notebook.
"""

import json
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from platformdirs import user_data_path

from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import NOTEBOOK
from kingswidget.engine.files import load_file, read_json, write_file
from kingswidget.teaching.notebooks import Items, Kept, cells_in, unpacked
from kingswidget.widgets.notebook.earlier import is_worth_asking


class Stamp(NamedTuple):
    """How a notebook's file stood when its journal was written."""

    path: str = ""
    size: int = 0
    modified: int = 0
    # The file's ctime. A rename changes it, and so does a copy over the file that preserves the mtime.
    changed: int = 0

    def is_still(self, now: "Stamp") -> bool:
        renamed = self.path != now.path and not os.path.exists(self.path)  # noqa: PTH110 - Path.exists can raise
        return (self.size, self.modified) == (now.size, now.modified) and (self.changed == now.changed or renamed)


class Entry(NamedTuple):
    """All that a journal holds. The key of each widget in it begins with the name of its cell."""

    stamp: Stamp
    work: Kept
    # An earlier journal's work, which may not be this notebook's. It is kept until the user says whose it is.
    doubtful: Kept | None = None
    # Whether the notebook was last saved without this work: under another name, or with its outputs cleared.
    left_behind: bool = False

    def written(self) -> str:
        doubtful = self.doubtful and self.doubtful.packed()
        rest = {"doubtful": doubtful, "left_behind": self.left_behind}
        return json.dumps({"stamp": self.stamp, "work": self.work.packed(), **rest})


def entry_in(text: object) -> Entry | None:
    with suppress(InputError):
        match read_json(text) if isinstance(text, str | bytes) else None:
            case {"stamp": [str(), int(), int(), int()] as stamp, "work": work, "doubtful": doubtful, **rest}:
                return Entry(
                    Stamp(*stamp), unpacked(work), doubtful and unpacked(doubtful), bool(rest.get("left_behind"))
                )
    return None


def by_source(source: str) -> str:
    """The name of a cell that has no lasting id."""
    return f"source-{crc32(source.strip().encode(errors='replace')):x}"


class Journal:
    """With no `path`, the notebook's file is not known, and nothing can be written."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._stamp = path, Stamp()
        self.name = ""
        self.cells_have_ids, self.left_behind = True, False
        # What the notebook's file holds, if anything.
        self._saved: Kept | None = None
        if path:
            with suppress(OSError, InputError):
                self.name, self._stamp = _look_at(path)
                self._read_notebook(path)

    def _read_notebook(self, path: Path) -> None:
        cells, records = cells_in(load_file(path, NOTEBOOK)), []
        self.cells_have_ids = all(cell.id for cell in cells)
        widgets: dict[str, Items] = {}
        for cell in cells:
            for packed in cell.records:
                # Skip a damaged output, and read the rest.
                with suppress(InputError):
                    records.append(record := unpacked(packed))
                    name = cell.id if self.cells_have_ids else by_source(cell.source)
                    widgets |= {f"{name}/{place}": items for place, items in record.widgets.items()}
        records.sort(key=lambda record: record.serial)
        if records:
            shared = next((record.shared for record in reversed(records) if record.shared is not None), {})
            self._saved = replace(records[-1], shared=shared, widgets=widgets)

    @property
    def _file(self) -> Path:
        return user_data_path("kingswidget", appauthor=False) / "notebooks" / f"{self.name}.json"

    def is_ours(self, entry: Entry) -> bool:
        """Whether an entry is this notebook's: the file is unchanged since, or was saved with some of the same work."""
        saved, work = self._saved, entry.work
        unchanged = entry.stamp.is_still(self._stamp) and not entry.left_behind
        return unchanged or bool(saved and saved.id == work.id and saved.serial <= work.serial)

    def opening(self) -> Entry:
        """The work as it stands when a kernel starts."""
        entry = None
        with suppress(OSError):
            entry = entry_in(self._file.read_bytes()) if self.name else None
        if entry and self.is_ours(entry):
            return entry
        # A file with no work is either a fresh copy under an old name or had its outputs cleared, so we must ask.
        doubtful = None
        if entry and not self._saved and entry.stamp.path == self._stamp.path:
            doubtful = next(filter(is_worth_asking, (entry.work, entry.doubtful)), None)
        return Entry(self._stamp, replace(self._saved or Kept(""), id=secrets.token_hex(6)), doubtful)

    def text_of(self, work: Kept, doubtful: Kept | None) -> str:
        with suppress(OSError):
            # Update the stamp only if the path is still our file. After a rename it may be another's.
            if self._path and (now := _look_at(self._path))[0] == self.name:
                self._stamp = now[1]
        return Entry(self._stamp, work, doubtful, self.left_behind).written()

    def note_save(self, work: Kept, find: Callable[[], Path | None]) -> bool:
        """Check whether the page's save put our work in this file. Returns whether the journal needs rewriting."""
        was, now = self.left_behind, Journal(find())
        if self.name and now.name == self.name:
            self.left_behind = not now.holds(work)
        return self.left_behind != was

    def holds(self, work: Kept) -> bool:
        return self._saved is not None and self._saved.id == work.id

    def write(self, text: str) -> bool:
        """Write the journal, and return whether that worked."""
        with suppress(OSError, InputError):
            if self.name:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
                write_file(self._file, text.encode())
                return True
        return False


def _look_at(path: Path) -> tuple[str, Stamp]:
    found = path.stat()
    return f"{found.st_dev:x}-{found.st_ino:x}", Stamp(str(path), found.st_size, found.st_mtime_ns, found.st_ctime_ns)
