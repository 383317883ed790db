"""A score pad as a file: JSON to open again, and CSV for a spreadsheet."""

import csv
from collections.abc import Mapping
from io import StringIO
from typing import Any

from kingswidget.companion.pad import Pad
from kingswidget.companion.parts import RoundCounts
from kingswidget.engine.errors import InputError, keyed, list_of, whole_number
from kingswidget.engine.files import check_format, read_json, write_json
from kingswidget.engine.presets import read_rules, write_rules
from kingswidget.engine.rules import RuleSet

KIND = "score pad"
FORMAT = 2
LARGEST_FILE = 2_000_000
_KEYS = ("kind", "format", "game", "rules", "names", "rounds", "next", "correction")
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")

ROUND, TOTAL = "Round", "Total"


def pad_to_bytes(pad: Pad) -> bytes:
    """The whole pad, with whatever is half entered."""
    return write_json(write_pad(pad))


def rescored(pad: Pad, rules: RuleSet) -> Pad:
    """A pad with the same counts, added up by other rules. Counts that those rules make impossible are refused."""
    return _filled(rules, write_pad(pad))


def write_pad(pad: Pad) -> dict[str, Any]:
    return {
        "kind": KIND,
        "format": FORMAT,
        **write_rules(pad.rules),
        "names": pad.names,
        "rounds": [_written(entries) for entries in pad.entries],
        "next": _written(pad.next_draft),
        "correction": pad.correcting and {"round": pad.correcting, "entries": _written(pad.draft)},
    }


def pad_from_bytes(data: bytes, name: str) -> Pad:
    """Every round is checked and added up again. `name` is what a refusal calls the file."""
    try:
        if len(data) > LARGEST_FILE:
            raise InputError("It is over 2 MB, which is more than any score pad.")
        return read_pad(read_json(data))
    except InputError as error:
        raise InputError(f"Cannot open {name!r} as a score pad. {error}") from None


def pad_to_csv(pad: Pad) -> bytes:
    """A row for each round and a column for each side, then the totals."""
    text = StringIO()
    # A spreadsheet would run a name such as =1+1 as a formula. The apostrophe keeps it text.
    sides = ["'" * side.startswith(_FORMULA_STARTS) + side for side in pad.sides]
    rows = [(ROUND, *sides), *((played.number, *played.points) for played in pad.rounds), (TOTAL, *pad.totals)]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    # Without the byte-order mark, Excel garbles a name such as Zoë.
    return text.getvalue().encode("utf-8-sig")


def _written(entries: RoundCounts) -> list[dict[str, int]]:
    return [{counter: number for counter, number in entry.items() if number} for entry in entries]


def read_pad(saved: object) -> Pad:
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise InputError("It is some other kind of file. Choose one that the score pad saved.")
    check_format(saved.get("format"), FORMAT)
    keyed(KIND, saved, (*_KEYS, "preset"))
    if missing := [key for key in _KEYS if key not in saved]:
        raise InputError(f"Its {missing[0]!r} is missing.")
    return _filled(read_rules(saved), saved)


def _filled(rules: RuleSet, saved: Mapping[str, Any]) -> Pad:
    pad = Pad(rules, list_of("names", saved["names"], rules.players))
    for number, entries in enumerate(list_of("rounds", saved["rounds"]), start=1):
        try:
            _enter(pad, entries)
            pad.write_down()
        except InputError as error:
            raise InputError(f"Round {number} is wrong. {error}") from None
    _enter(pad, saved["next"])
    if saved["correction"] is not None:
        correction = keyed("correction", saved["correction"], ("round", "entries"))
        pad.correct(correction.get("round", 0))
        _enter(pad, correction.get("entries"))
    return pad


def _enter(pad: Pad, entries: object) -> None:
    known = [counter.id for counter in pad.counters]
    for side, entry in enumerate(list_of("A round", entries, len(pad.sides), "side")):
        counts = keyed("count", entry, known)
        for counter in known:
            pad.enter(side, counter, whole_number(counter, counts.get(counter, 0), 0))
