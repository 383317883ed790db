"""Reading a half-made lesson's entry. One from a file may hold anything, and must still be shown, to be mended."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, Literal

from kingswidget.app.maker.stored import LessonDraft
from kingswidget.engine.errors import InputError
from kingswidget.engine.former_rules import for_a_lesson
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.asked import asks_a_number
from kingswidget.teaching.texts import read_text, read_texts
from kingswidget.teaching.words import card_named
from kingswidget.words import Message, msg

Entry = Mapping[str, Any]
EntryKind = Literal["task", "question", "number", "allowed", "watch"]

KINDS: dict[EntryKind, Message] = {
    "task": msg("A task"),
    "question": msg("A question"),
    "number": msg("A question with a number"),
    "allowed": msg("Is this move allowed?"),
    "watch": msg("Something to watch"),
}
NEED_NO_TABLE = ("question", "number")
OURS, NO_KIND = msg("One of ours"), msg("Not begun")

# The keys that mark each kind of lesson. Their empty values let a file record the kind of an unfinished lesson.
_BLANKS: dict[EntryKind, dict[str, Any]] = {
    "task": {"goal": [], "solution": []},
    "question": {"choices": ["", ""]},
    "number": {"answer": ""},
    "allowed": {"move": ""},
    "watch": {"steps": []},
}
_BELONGING: dict[EntryKind, tuple[str, ...]] = {
    "task": ("say", "goal", "solution", "guidance", "success"),
    "question": ("ask", "choices", "answer", "because", "moves", "catch"),
    "number": ("ask", "answer", "tolerance", "because"),
    "allowed": ("ask", "move", "answer", "because"),
    "watch": ("say", "steps", "success"),
}


def kinds_in(entry: Entry) -> list[EntryKind]:
    """Every kind that an entry has keys for. There can be several: a task from a file may also have a question."""
    marked = [kind for kind, blanks in _BLANKS.items() if blanks.keys() & entry.keys()]
    return [kind for kind in marked if kind != "number" or asks_a_number(entry)]


def is_judged(entry: Entry) -> bool:
    """Is it a question about several moves? Only a file can give those."""
    return "moves" in entry or "catch" in entry


def kind_of(entry: Entry) -> EntryKind | None:
    kinds = kinds_in(entry)
    return kinds[0] if kinds else "question" if is_judged(entry) else None


def kind_name(entry: Entry) -> Message:
    kind = kind_of(entry)
    return OURS if "use" in entry else KINDS[kind] if kind else NO_KIND


def make_it(lesson: LessonDraft, kind: EntryKind) -> None:
    """Change a lesson's kind. What it had is put aside, and comes back with the kind that it belongs to."""
    entry, was = lesson.entry, kind_of(lesson.entry)
    if kind == was:
        return
    if was:
        keys = dict.fromkeys(key for each in (was, *kinds_in(entry)) for key in _BELONGING[each])
        lesson.aside[was] = {key: entry.pop(key) for key in keys if key in entry}
    entry |= lesson.aside.pop(kind, None) or deepcopy(_BLANKS[kind]) | entry


def typed(value: object) -> str:
    """An entry's value as text with its spaces kept, or "" if it cannot be read as text."""
    with suppress(InputError):
        return value if isinstance(value, str) else read_text("", value)
    return ""


def items(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def parts(value: object) -> list[str]:
    """The moves of a solution, or the parts of a goal."""
    with suppress(InputError):
        return read_texts("", value)
    return []


def choices_in(entry: Entry) -> list[str]:
    return list(map(typed, items(entry.get("choices"))))


def right_choice(lesson: LessonDraft) -> int | None:
    def gist(text: str) -> str:
        return card_named(text.strip("[] ")) or " ".join(text.casefold().split())

    gists, answer = list(map(gist, choices_in(lesson.entry))), gist(typed(lesson.entry.get("answer")))
    if lesson.right in range(len(gists)):
        return lesson.right
    return gists.index(answer) if answer and answer in gists else None


def steps_in(entry: Entry) -> list[dict[str, str]]:
    steps = (step if isinstance(step, Mapping) else {"move": step} for step in items(entry.get("steps")))
    return [{"move": typed(step.get("move")), "say": typed(step.get("say"))} for step in steps]


def moves_in(entry: Entry) -> list[str]:
    """The moves of a task's solution, or of a lesson to watch."""
    return [step["move"] for step in steps_in(entry)] if kind_of(entry) == "watch" else parts(entry.get("solution"))


def set_moves(lesson: LessonDraft, moves: list[str]) -> None:
    """Store a lesson's moves. A step that is undone and then played again gets its caption back."""
    entry = lesson.entry
    if kind_of(entry) != "watch":
        entry["solution"] = moves
        return
    said = lesson.aside.get("said", {})
    said |= {f"{index} {step['move'].upper()}": step["say"] for index, step in enumerate(steps_in(entry))}
    entry["steps"] = [
        {"move": move, "say": said.pop(f"{index} {move.upper()}", "")} for index, move in enumerate(moves)
    ]
    lesson.aside["said"] = {key: words for key, words in said.items() if words}


def rules_for(rules: RuleSet, entry: Entry) -> RuleSet:
    """The course's rules, for as many players as the lesson has."""
    with suppress(InputError):
        return for_a_lesson(rules, entry["players"]) if "players" in entry else rules
    return rules


def seed_in(entry: Entry) -> int:
    seed = entry.get("seed")
    return seed if type(seed) is int else 0
