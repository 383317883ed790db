"""The work that a saved notebook holds, in its outputs. Reading it runs none of the notebook's code."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from os import PathLike
from pathlib import PurePath
from typing import Any, NamedTuple

from kingswidget.engine import saves
from kingswidget.engine.errors import ClassNeededError, InputError
from kingswidget.engine.file_kinds import NOTEBOOK, FileKind
from kingswidget.engine.files import check_format, load_file, parse_file, read_json
from kingswidget.engine.game import Game, game_of
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import Message, Words, msg

with on_first_use(globals()):
    from kingswidget.teaching.hand_ins import HandIn, read_hand_in
    from kingswidget.teaching.titles import title_from

FORMAT = 1
OURS = "kingswidget"
"""A record is stored under this key in an output's metadata."""
GAME_KEY, HAND_IN_KEY = "tab/table", "tab/hand-in"
"""A table stores its saved game under the first key, and a tutorial its pupil's results under the second."""
LARGEST_RECORD = 20_000_000

NOT_A_NOTEBOOK = msg("It has no cells, so it is some other kind of file.")
DAMAGED = msg("The work in it is damaged.")
NEVER_RUN = msg("It holds no work: it was never run, or was saved without its outputs. Run it, save it, and try again.")
FOREIGN = msg("It holds no work, as none of its cells uses kingswidget.")
NO_LESSONS = msg("It holds no lessons, as no Tutorial in it was run.")
GAME_LEFT_OUT, COURSE_LEFT_OUT = msg("A game is left out. {reason}"), msg("A course is left out. {reason}")

Items = dict[str, str]


@dataclass
class Kept:
    """Stored items: those of a whole notebook, or those that one cell's output holds."""

    # All the records of one notebook file share this id. A copy of the file gets a new one when it is first run.
    id: str
    # Goes up with every change, so that the latest is known without a clock.
    serial: int = 0
    # These items, such as progress, are shared by the notebook's widgets. A cell with only tables has None.
    shared: Items | None = None
    # What each widget has to itself, by its place in its cell, such as "Table/1".
    widgets: dict[str, Items] = field(default_factory=dict)
    # The user has answered the offer to bring in each of these kinds of earlier work.
    answered: list[str] = field(default_factory=list)

    def packed(self) -> dict[str, object]:
        """Pack the record as text, because JavaScript would round an 18-digit seed in plain JSON."""
        return {"format": FORMAT, "record": b64encode(zlib.compress(json.dumps(asdict(self)).encode())).decode()}


def _are_items(found: object) -> bool:
    return isinstance(found, dict) and all(isinstance(text, str) for text in found.values())


def unpacked(packed: object) -> Kept:
    if not (isinstance(packed, dict) and isinstance(record := packed.get("record"), str)):
        raise InputError(DAMAGED)
    check_format(packed.get("format"), FORMAT)
    try:
        found = read_json(zlib.decompressobj().decompress(b64decode(record), LARGEST_RECORD))
    except (ValueError, zlib.error):
        raise InputError(DAMAGED) from None
    match found:
        case {"id": str(id), "serial": int(serial), "shared": shared, "widgets": dict(own), "answered": list(answered)}:
            if all(map(_are_items, [{} if shared is None else shared, *own.values()])):
                return Kept(id, serial, shared, own, answered)
    raise InputError(DAMAGED)


class SavedCell(NamedTuple):
    # Cells have no id in notebooks older than nbformat 4.5.
    id: str | None
    source: str
    # These are the packed records in the cell's outputs, which `unpacked` reads.
    records: list[object]


def cells_in(data: bytes) -> list[SavedCell]:
    match read_json(data):
        case {"cells": list(cells)}:
            return [_cell(each) for each in cells if isinstance(each, dict) and each.get("cell_type") == "code"]
    raise InputError(NOT_A_NOTEBOOK)


def _cell(cell: dict[str, Any]) -> SavedCell:
    source, outputs, records = cell.get("source"), cell.get("outputs"), list[object]()
    for output in outputs if isinstance(outputs, list) else ():
        match output:
            case {"metadata": {"kingswidget": {"record": _} as ours}}:
                records.append(ours)
    lines = source if isinstance(source, list) else [source]
    return SavedCell(str(cell["id"]) if "id" in cell else None, "".join(map(str, lines)), records)


def _records(data: bytes) -> list[Kept]:
    cells = cells_in(data)
    if records := [unpacked(each) for cell in cells for each in cell.records]:
        return records
    raise InputError(NEVER_RUN if any(OURS in cell.source for cell in cells) else FOREIGN)


def _items(records: list[Kept], key: str) -> Iterator[tuple[Kept, object]]:
    return ((kept, read_json(items[key])) for kept in records for items in kept.widgets.values() if key in items)


@contextmanager
def _or_left_out(left_out: list[Words], template: Message) -> Iterator[None]:
    """Work in a pupil's own game needs their class. The rest of the notebook must open without it."""
    try:
        yield
    except ClassNeededError as error:
        left_out.append(template(reason=error.words))


def _hand_ins(records: list[Kept], name: str, left_out: list[Words]) -> list[HandIn]:
    """Return the latest hand-in for each course. Two cells may show one course, and one of them may be out of date."""
    latest: dict[object, tuple[int, HandIn]] = {}
    for kept, saved in _items(records, HAND_IN_KEY):
        with _or_left_out(left_out, COURSE_LEFT_OUT):
            work = read_hand_in(saved, stand_in=PurePath(name).stem)
            course = work.rules.preset, work.course, work.title, *(row["lesson"] for row in work.lessons)
            if course not in latest or latest[course][0] < kept.serial:
                latest[course] = kept.serial, replace(work, code=work.code or kept.id)
    return [work for _, work in latest.values()]


def hand_ins_in(data: bytes, name: str, kind: FileKind = NOTEBOOK) -> tuple[list[HandIn], list[Words]]:
    """Read a notebook's hand-ins, and say why any was left out. If the pupil typed no name, the file's is used."""
    left_out: list[Words] = []

    def read(data: bytes) -> list[HandIn]:
        if (found := _hand_ins(_records(data), name, left_out)) or left_out:
            return found
        raise InputError(NO_LESSONS)

    return parse_file(data, name, kind, read), left_out


@dataclass(frozen=True)
class Work:
    """What was done in a notebook: each table's game in the notebook's order, and rows as in `Tutorial.results`."""

    games: list[Game]
    results: list[dict[str, Any]]
    # Why each game or course was left out whose `CardGame` class is not defined here, or has changed.
    left_out: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        done = sum(row["stars"] > 0 for row in self.results)
        lacks = f", {len(self.left_out)} left out" if self.left_out else ""
        games = "1 game" if len(self.games) == 1 else f"{len(self.games)} games"
        lessons = "1 lesson" if len(self.results) == 1 else f"{len(self.results)} lessons"
        return f"<Work: {games}, {done} of {lessons} done{lacks}>"


def load_work(path: str | PathLike[str]) -> Work:
    """Read what was played and learnt in a saved notebook. None of its code is run, and every move is checked."""

    def read(data: bytes) -> Work:
        records, games, left_out = _records(data), list[Game](), list[Words]()
        for _, saved in _items(records, GAME_KEY):
            with _or_left_out(left_out, GAME_LEFT_OUT):
                games.append(game_of(saves.read(saved)))
        rows: dict[object, dict[str, Any]] = {}
        for work in _hand_ins(records, str(path), left_out):
            for stored in work.lessons:
                row = stored | {"title": str(title_from(work.rules, stored["lesson"], stored["title"]))}
                # A lesson may be in two courses. Tries only go up, so the row with the most tries is the latest.
                lesson = work.rules.preset, row["lesson"], row["title"]
                rows[lesson] = max(rows.get(lesson, row), row, key=lambda each: (each["tries"], each["hints"]))
        return Work(games, deepcopy(list(rows.values())), list(map(str, left_out)))

    return parse_file(load_file(path, NOTEBOOK), str(path), NOTEBOOK, read)
