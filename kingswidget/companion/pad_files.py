"""A score pad as a file: JSON to open again, and CSV for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kingswidget.companion.entries import ADJUSTMENT, REASON, filled_in
from kingswidget.companion.pad import Pad
from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, keyed, list_of
from kingswidget.engine.file_kinds import PAD
from kingswidget.engine.files import check_format, parse_json_file, write_json
from kingswidget.engine.presets import read_rules, write_rules
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spreadsheet import csv_bytes
from kingswidget.words import Language, Words, msg

KIND = "score pad"
FORMAT = 3
_KEYS = ("kind", "format", "game", "rules", "names", "rounds", "next", "correction")

ROUND, TOTAL = msg("Round"), msg("Total")
DETAIL, REASON_LABEL, THE_REST = msg("{side}: {label}"), msg("Reason"), msg("Other points")


def pad_to_bytes(pad: Pad) -> bytes:
    """The whole pad, with whatever is half entered."""
    return write_json(write_pad(pad))


def rescored(pad: Pad, rules: RuleSet) -> Pad:
    """A pad with the same counts, added up by other rules. Typed points stay as they are.

    Counts that those rules make impossible are refused.
    """
    return _filled(rules, write_pad(pad))


def write_pad(pad: Pad) -> dict[str, Any]:
    return {
        "kind": KIND,
        "format": FORMAT,
        **write_rules(pad.rules),
        "names": pad.names,
        "rounds": list(pad.filled_in),
        "next": filled_in(pad.next_draft),
        "correction": pad.correcting and {"round": pad.correcting, "entries": filled_in(pad.draft)},
    }


def pad_from_bytes(data: bytes, name: str) -> Pad:
    """Every round is checked and added up again. `name` is what a refusal calls the file."""
    return parse_json_file(data, name, PAD, read_pad)


def pad_to_csv(pad: Pad, language: Language, decimal: str = "") -> bytes:
    """A row for each round, then the totals. After a column for each side come any typed points and adjustments."""
    columns: list[list[object]] = [[ROUND, *(played.number for played in pad.rounds), TOTAL]]
    columns += [
        [who, *(each.points[side] for each in pad.rounds), pad.totals[side]] for side, who in enumerate(pad.sides)
    ]
    return csv_bytes(zip(*columns, *_typed_columns(pad), strict=True), language, decimal)


def _typed_columns(pad: Pad) -> Iterator[list[object]]:
    """A column for each kind of points that any side has typed. Rounds whose cards were counted are in it too.

    Last come the other points, such as bonuses, so that a side's columns add up to its score.
    """
    counters, others = pad.typed_counters, []
    for side, who in enumerate(pad.sides):
        rest = [each.points[side] for each in pad.rounds]
        for counter in counters:
            points = [pad.points_under(counter, entries)[side] for entries in pad.entries]
            rest = [left - these for left, these in zip(rest, points, strict=True)]
            yield _column(who, counter.label, points)
        if ADJUSTMENT in counters:
            yield [DETAIL(side=who, label=REASON_LABEL), *(entries[side][REASON] for entries in pad.entries), ""]
        if counters and any(rest):
            others.append(_column(who, THE_REST, rest))
    yield from others


def _column(side: Words, label: Words, points: Sequence[int]) -> list[object]:
    return [DETAIL(side=side, label=label), *(each or "" for each in points), sum(points)]


def read_pad(saved: object) -> Pad:
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise InputError(msg("It is some other kind of file."))
    check_format(saved.get("format"), FORMAT)
    keyed(nouns.PAD, saved, (*_KEYS, "preset"))
    if missing := [key for key in _KEYS if key not in saved]:
        raise InputError(msg("Its {key} is missing.", key=repr(missing[0])))
    return _filled(read_rules(saved), saved)


def _filled(rules: RuleSet, saved: Mapping[str, Any]) -> Pad:
    pad = Pad(rules, list_of("names", saved["names"], rules.players))
    for number, entries in enumerate(list_of("rounds", saved["rounds"]), start=1):
        try:
            pad.fill(entries)
            pad.write_down()
        except InputError as error:
            raise InputError(msg("Round {number} is wrong. {reason}", number=number, reason=error.words)) from None
    pad.fill(saved["next"])
    if saved["correction"] is not None:
        correction = keyed("correction", saved["correction"], ("round", "entries"))
        pad.correct(correction.get("round", 0))
        pad.fill(correction.get("entries"))
    return pad
