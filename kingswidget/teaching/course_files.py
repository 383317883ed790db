"""A course as a TOML file. It is only data: nothing in it is run, formatted or read as HTML."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from os import PathLike
from typing import Any, NamedTuple

from kingswidget.engine.errors import InputError, shown, unknown
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.files import check_format, load_file, parse_text_file
from kingswidget.engine.former_rules import as_stored, to_store
from kingswidget.engine.presets import changes
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.titles import preset_named
from kingswidget.engine.toml_sections import MOST_UNREAD, Section
from kingswidget.engine.tracking import tracked
from kingswidget.engine.typed import USUAL, field_text, with_typed
from kingswidget.teaching.asked import asks_a_number
from kingswidget.teaching.course import course
from kingswidget.teaching.course_lines import MOST_LESSONS, TOO_MANY, read_sections
from kingswidget.teaching.courses import Course
from kingswidget.teaching.entries import KEYS, NO_STAGE, slug, task_from, written_id
from kingswidget.teaching.lesson import Lesson, lesson_of, task_of
from kingswidget.teaching.plan import Flaw, LessonError, blaming, noting
from kingswidget.teaching.proof import Budget
from kingswidget.teaching.task import Task
from kingswidget.teaching.texts import LONGEST_TITLE, as_number, read_title

FORMAT = 2
"""Format 2 adds questions with a number. A course that has none is written as format 1, so older releases open it."""
MOST_POSITIONS = 30_000
"""The search for solutions tries at most this many positions in one file, so that a long course cannot stall a page."""

PROVING = "Checking the lessons…"
ON_LINE = "Line {line}: {text}"
IN_LESSON = "Lesson {number}, line {line}: {text}"
IN_TITLED_LESSON = 'Lesson {number} ("{title}"), line {line}: {text}'
MISTAKES = "It has {number} mistakes."
NO_GAME = 'It does not name its game. Add a line at the top such as: game = "kings"'
NO_LESSONS = "It has no lessons. Start each one with a line that says [[lesson]]"
NOT_RULES = "rules must be in curly brackets, such as: rules = { target = 25 }"
BEFORE_ANY_LESSON = "{key} belongs to a lesson. Put a line that says [[lesson]] above it."
USE_ALONE = "A lesson of ours is used as it is, so take out {key}. Or take out use, and write the whole lesson."
NEAR_OURS = "We have no lesson called {typed!r}. Did you mean {near!r}?"
NOT_OURS = 'We have no lesson called {typed!r} under these house rules. Copy a title from "Lessons" on the page.'
ID_TWICE = "Lesson {number} has the id {id} too. Give each its own."
USED_TWICE = "Lesson {number} uses {id} too. Take one out."
ONLY_IN_PYTHON = (
    "The goal of “{title}” is a Python function. A file or a link holds no code, so this course cannot go in one. "
    'Send the notebook, or give that lesson a goal in words, such as "go out".'
)

_TOP_KEYS = ("format", "id", "title", "game", "rules", "lesson")


class CourseError(InputError):
    """It lists every mistake, one to a line."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join([MISTAKES.format(number=len(mistakes)), *mistakes] if mistakes[1:] else mistakes))


def load_course(path: str | PathLike[str]) -> Course:
    """Open a course file: a sequence of lessons, with a `title` and `rules`.

    Every lesson is proved. A `ValueError` lists each mistake, with its lesson, its line and its cure.
    """
    return course_from_bytes(load_file(path, COURSE), str(path))


def course_from_bytes(data: bytes, name: str) -> Course:
    """Read a course from a file's contents. `name` is what a refusal calls the file."""
    return parse_text_file(data, name, COURSE, course_from_text)


class Outline(NamedTuple):
    """A course file before its lessons are proved, with the mistakes above the first of them."""

    title: str
    id: str
    rules: RuleSet
    sections: list[Section]
    mistakes: list[str]


def outline_of(text: str) -> Outline:
    """Read the top of a course file. Raise only if there are no lessons, or the game and its rules cannot be read."""
    if len(text) > COURSE.limit:
        raise InputError(COURSE.too_large)
    top, *sections = read_sections(text)
    sections = sections or _inline(top)
    if "format" in top.values:
        check_format(as_number(top.values["format"]), FORMAT)
    mistakes = list(top.unread)
    title, rules = _heading(top, mistakes)
    said = [ON_LINE.format(line=line, text=text) for line, text in sorted(mistakes)]
    if not rules or not sections:
        raise CourseError(said or [NO_LESSONS])
    return Outline(title, written_id(top.values), rules, sections, said)


def course_from_text(text: str) -> Course:
    title, id, rules, sections, said = outline_of(text)
    lessons = list(_lessons(rules, sections, said))
    if said:
        raise CourseError(said)
    return Course(rules, lessons, title, id)


def _inline(top: Section) -> list[Section]:
    """Read lessons that are written as an inline array: lesson = [{ ... }, { ... }]."""
    entries = top.values.get("lesson")
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        return []
    if len(entries) > MOST_LESSONS:
        raise InputError(TOO_MANY)
    return [Section(top.line_of("lesson"), entry) for entry in entries]


def _heading(top: Section, mistakes: list[tuple[int, str]]) -> tuple[str, RuleSet | None]:
    @contextmanager
    def on_its_line(key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            mistakes.append((top.line_of(key), str(error)))

    title, rules = "", None
    for key in [key for key in top.values if key not in _TOP_KEYS][:MOST_UNREAD]:
        astray = BEFORE_ANY_LESSON.format(key=key) if key in (*KEYS, "use") else unknown("key", key, _TOP_KEYS)
        mistakes.append((top.line_of(key), str(astray)))
    with on_its_line("title"):
        title = read_title("title", top.values.get("title", ""))
    if "game" not in top.lines:
        mistakes.append((top.line, NO_GAME))
    if "game" not in top.values:
        return title, None
    with on_its_line("game"):
        usual = preset_named(top.values["game"])
        with on_its_line("rules"):
            if not isinstance(changed := top.values.get("rules", {}), dict):
                raise InputError(NOT_RULES)
            # If the rules could not be read, check no lessons: under the usual rules they might show false mistakes.
            if "rules" not in top.lines.keys() - top.values.keys():
                rules = as_stored(with_typed(usual, changed), changed)
    return title, rules


def _lessons(rules: RuleSet, sections: list[Section], said: list[str]) -> Iterator[Lesson]:
    budget, stage = Budget(MOST_POSITIONS), NO_STAGE
    # This maps each id that the file gives to the number of the first lesson that has it.
    named: dict[str, int] = {}
    for number, section in enumerate(tracked(sections, PROVING), 1):
        entry, task, flaws = section.values, None, list[Flaw]()
        with noting(flaws):
            # Skip the proof if a line could not be read, or its key would be reported again as missing.
            task = None if section.unread else task_for(rules, entry, budget)
        key, name = "use" if "use" in entry else "id", task.plan.id if task else written_id(entry)
        if key in entry and name and (first := named.setdefault(name, number)) != number:
            flaws.append(Flaw(key, (USED_TWICE if key == "use" else ID_TWICE).format(number=first, id=shown(name))))
        with noting(flaws), blaming("stage"):
            stage = read_title("stage", entry.get("stage", "")) or stage
        if task:
            yield lesson_of(replace(task, stage=stage))
        mistakes = [*section.unread, *((section.line_of(flaw.key), flaw.text) for flaw in dict.fromkeys(flaws))]
        title = entry.get("title", entry.get("use"))
        title = " ".join(title.split())[:LONGEST_TITLE] if isinstance(title, str) else ""
        template = IN_TITLED_LESSON if title else IN_LESSON
        said += [template.format(number=number, title=title, line=line, text=text) for line, text in sorted(mistakes)]


def task_for(rules: RuleSet, entry: Mapping[str, Any], budget: Budget) -> Task:
    """One lesson of a file, whether ours or written out."""
    return _used(rules, entry) if "use" in entry else task_from(rules, entry, budget)


def _used(rules: RuleSet, entry: Mapping[str, Any]) -> Task:
    if others := [key for key in entry if key not in ("use", "stage")]:
        raise LessonError(*(Flaw(key, USE_ALONE.format(key=shown(key))) for key in others))
    lessons = {lesson.id: lesson for lesson in course(rules)}
    by_title = {slug(lesson.title): lesson for lesson in lessons.values()}
    with blaming("use"):
        name = slug(typed := read_title("use", entry["use"]))
        if name not in lessons and name not in by_title:
            names = {key: lesson.title for key, lesson in by_title.items()} | {key: key for key in lessons}
            near = [names[key] for key in get_close_matches(name, names, 1)]
            raise InputError((NEAR_OURS if near else NOT_OURS).format(typed=typed, near="".join(near)))
    return task_of(lessons.get(name) or by_title[name])


def entries_of(lessons: Iterable[Lesson]) -> list[dict[str, Any]]:
    """Each lesson as a file has it. Its solution is filled in, so that opening the file needs no search."""
    entries, stage = [], NO_STAGE
    for lesson in lessons:
        own = task_of(lesson).entry or {"use": task_of(lesson).plan.id}
        if callable(own.get("goal")):
            raise InputError(ONLY_IN_PYTHON.format(title=lesson.title))
        entry = {key: value for key, value in own.items() if key != "stage"}
        entries.append(entry if lesson.stage == stage else {"stage": lesson.stage} | entry)
        stage = lesson.stage
    return entries


def written_out(lesson: Lesson) -> dict[str, Any]:
    """Return a lesson as an entry that can be edited. A built-in lesson loses its questions, which are code."""
    task = task_of(lesson)
    return dict(task.entry or {}) or {
        "title": lesson.title,
        "say": task.say,
        "position": task.opening.position(),
        "seed": task.plan.seed,
        "goal": [part.wording for part in task.goal],
        "solution": list(task.solution),
        "guidance": task.guidance,
        "success": task.success,
        "teaches": list(task.teaches),
    }


def course_to_text(title: str, rules: RuleSet, entries: Iterable[Mapping[str, Any]], id: str = "") -> str:
    entries = list(entries)
    needed = FORMAT if any(map(asks_a_number, entries)) else 1
    # A table leaves out whatever is None, but here None is a choice, such as taking the whole pile.
    differences = to_store(rules, changes(rules)).items()
    changed = {name: field_text(rules, name) if value is None else value for name, value in differences}
    top = {"format": needed, "id": id, "title": title, "game": rules.preset, "rules": changed}
    return "\n[[lesson]]\n".join(map(_lines, [{key: value for key, value in top.items() if value}, *entries]))


def _lines(table: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {_toml(value)}\n" for key, value in table.items())


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items() if inner is not None) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    # TOML has no null, and it writes all the other values as JSON does.
    return json.dumps(USUAL if value is None else value, ensure_ascii=False)
