"""The panel's account of what has happened."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.entry import Entry
from kingswidget.engine.rules import Explanation, Rule, words_of
from kingswidget.ui.sight import Sight
from kingswidget.words import ENGLISH, Words, joined

Pace = Literal["step", "slow", "normal", "fast"]

EARLIER_STEPS = 3
# Milliseconds before a step that plays itself: a fixed part, and a part for each word there is to read.
DELAYS: dict[Pace, tuple[int, int]] = {"slow": (1200, 230), "normal": (600, 110), "fast": (400, 0)}


class Note(NamedTuple):
    """Something that the panel says."""

    style: str
    text: Words
    rule: Rule | None = None
    cards: Heap = ()
    # For a step, why the move was made.
    why: Words = ""


def note_of(style: str, explanation: Explanation) -> Note:
    return Note(style, words_of(explanation), explanation.rule, explanation.cards)


def recent_steps(sight: Sight, names: Sequence[Words], *, since: int | None = None) -> list[Note]:
    """The last few steps, newest first. With `since`, they reach back at least to that seat's last move."""
    recent = sight.recent[::-1]
    missed = 0 if since is None else len(list(takewhile(lambda entry: entry.seat != since, recent)))
    return [note for entry in recent[: max(missed, 1 + EARLIER_STEPS)] for note in tell(entry, sight.viewer, names)]


def reading_time(sight: Sight, names: Sequence[Words], pace: Pace) -> int:
    """How long to wait before the next step, in milliseconds."""
    return time_to_read([note.text for note in tell(sight.recent[-1], sight.viewer, names)], pace)


def time_to_read(said: Sequence[Words], pace: Pace) -> int:
    """It counts the English words, so that a bot at a shared table keeps one pace, whoever is reading."""
    fixed, per_word = DELAYS[pace]
    return fixed + per_word * sum(len(ENGLISH.say(each).split()) for each in said)


def tell(entry: Entry, viewer: int | None, names: Sequence[Words]) -> list[Note]:
    # Leave out the score's lines, which have a sheet of their own.
    lines = [line for line in entry.narrate(viewer, names) if line.rule.id != "score"]
    # A deal can have many lines. How it was dealt and who goes first come before the rest.
    parts = [[lines[0], lines[-1]], lines[1:-1]] if entry.move == "deal" and len(lines) > 3 else [lines]
    return [Note("step", joined(" ", map(words_of, part)), part[0].rule) for part in parts if part]
