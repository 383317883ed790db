"""One side's part of a round on the score pad, and what is true of it in every game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from unicodedata import category

from kingswidget.companion.parts import Counts, PadCounter, Problem
from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, is_within, shown, unknown, whole_number
from kingswidget.engine.notation import Typed, unclear
from kingswidget.engine.scores import Line
from kingswidget.engine.typed import read_number
from kingswidget.words import (
    Words,
    msg,
)

Entry = Mapping[str, int | str]
"""An entry has a number for every counter id, and text under `REASON`.

Text that is not a valid number is kept as typed.
"""
RoundEntries = tuple[Entry, ...]

ADJUSTMENT = PadCounter("adjustment", msg("Adjustment"), "", sign=1, signed=True)
REASON = "reason"
LONGEST_REASON = 60

IN_GROUP = msg("{group}, {label}")
IN_FIELD = msg("{field}: {reason}")
NOT_A_NUMBER = msg("{field}: {typed} is not a whole number. Type one number, in digits.")
HAS_MINUS = msg("{field}: {typed} has a minus sign. Type it with no sign.")
TOO_LARGE = msg("{field}: {typed} is too large. The most is {most}.")
TWICE = msg("{field}: you typed the points and counted the cards too. Clear one of them.")
NO_POINTS = msg("The adjustment has a reason but no points. Type its points, or clear the reason.")
BAD_REASON = msg("The reason must be plain text of up to {most} characters. Type it again.")
REASON_NOT_TEXT = msg("The reason must be text, not {given}.")
ADJUSTED, ADJUSTED_FOR = msg("adjustment"), msg("adjustment: {reason}")


def blank(counters: Sequence[PadCounter]) -> Entry:
    return {**{counter.id: 0 for counter in counters}, REASON: ""}


def filled_in(entries: Sequence[Entry]) -> list[dict[str, int | str]]:
    """Leave out the zeros, so that the stored form stays the same when a release adds a counter."""
    return [{key: value for key, value in entry.items() if value} for entry in entries]


def counts_in(entry: Entry) -> Counts:
    """Return an entry's numbers. Text that is not a number counts as 0, and `misread` reports it."""
    return {key: value if isinstance(value, int) else 0 for key, value in entry.items() if key != REASON}


def read_value(counters: Sequence[PadCounter], key: object, value: object) -> int | str:
    """Turn a number, typed text or a switch's True or False into the value that an entry holds."""
    if key == REASON:
        if not isinstance(value, str):
            raise InputError(REASON_NOT_TEXT(given=shown(value)))
        return " ".join(value.split())
    counter = next((each for each in counters if each.id == key), None)
    if not counter:
        raise unknown(nouns.ENTRY, key, list(blank(counters)))
    if isinstance(value, str) and not counter.switch:
        number = read_number(value.strip() or "0")
        return number if is_within(number, counter.least, counter.most) else value
    if counter.switch and isinstance(value, bool):
        return int(value)
    return whole_number(counter.id, value, counter.least, counter.most)


def misread(counter: PadCounter, entry: Entry) -> Words:
    """Say why the text typed for a counter is not a valid number, or return "" if it is."""
    typed = entry[counter.id]
    if isinstance(typed, int):
        return ""
    field = counter.label if counter.sign else IN_GROUP(group=counter.group, label=counter.label)
    if reason := unclear(typed):
        return IN_FIELD(field=field, reason=reason)
    number = read_number(typed)
    if isinstance(number, str):
        words = TOO_LARGE if re.fullmatch(r"\s*[0-9]+\s*", typed) else NOT_A_NUMBER
    else:
        words = HAS_MINUS if number < 0 and not counter.signed else TOO_LARGE
    return words(field=field, typed=Typed.of(shown(typed.strip())), most=counter.most)


def slips(counters: Sequence[PadCounter], side: int, entry: Entry) -> Iterator[Problem]:
    """What is wrong with how an entry was filled in, whatever the rules."""
    for counter in counters:
        if wrong := misread(counter, entry):
            yield Problem(wrong, (counter.id,), side)
        elif entry[counter.id] and any(entry[id] for id in counter.in_place_of):
            yield Problem(TWICE(field=counter.label), (counter.id, *counter.in_place_of), side)
    reason = str(entry[REASON])
    if len(reason) > LONGEST_REASON or any(category(letter) in ("Cc", "Cs") for letter in reason):
        yield Problem(BAD_REASON(most=LONGEST_REASON), (REASON,), side)
    elif reason and not entry[ADJUSTMENT.id]:
        yield Problem(NO_POINTS, (ADJUSTMENT.id,), side)


def adjustment(side: int, entry: Entry) -> list[Line]:
    points, reason = counts_in(entry)[ADJUSTMENT.id], entry[REASON]
    return [Line(side, ADJUSTED_FOR(reason=reason) if reason else ADJUSTED, points)] if points else []
