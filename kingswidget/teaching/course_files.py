"""A course as a TOML file. It is only data: nothing in it is run, formatted or read as HTML."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from os import PathLike
from typing import Any, NamedTuple

from kingswidget.engine import nouns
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
from kingswidget.teaching.entries import KEYS, NO_STAGE, OUT_OF_STAGES, slug, stage_named, task_from, written_id
from kingswidget.teaching.lesson import Lesson, lesson_of, task_of
from kingswidget.teaching.plan import Flaw, LessonError, blaming, noting
from kingswidget.teaching.proof import Budget
from kingswidget.teaching.task import Task
from kingswidget.teaching.texts import LONGEST_TITLE, TRUE, Truth, as_number, read_title
from kingswidget.words import Language, Message, Words, joined, language_named, languages, msg

FORMAT = 2
"""Format 2 adds questions with a number. A course that has none is written as format 1, so older releases open it."""
MOST_POSITIONS = 30_000
"""The search for solutions tries at most this many positions in one file, so that a long course cannot stall a page."""

PROVING = msg("Checking the lessons…")
ON_LINE = msg("Line {line}: {text}")
IN_LESSON = msg("Lesson {number}, line {line}: {text}")
IN_TITLED_LESSON = msg('Lesson {number} ("{title}"), line {line}: {text}')
MISTAKES = msg("It has {number} mistakes.")
NO_GAME = msg('It does not name its game. Add a line at the top such as: game = "kings"')
NO_LESSONS = msg("It has no lessons. Start each one with a line that says [[lesson]]")
NOT_RULES = msg("rules must be in curly brackets, such as: {example}", example="rules = { target = 25 }")
BEFORE_ANY_LESSON = msg("{key} belongs to a lesson. Put a line that says [[lesson]] above it.")
USE_ALONE = msg("A lesson of ours is used as it is, so take out {key}. Or take out use, and write the whole lesson.")
NEAR_OURS = msg("We have no lesson called {typed}. Did you mean ''{near}''?")
NOT_OURS = msg(
    'We have no lesson called {typed} under these house rules. Copy a title from "{page}" on the page.', page=NO_STAGE
)
ID_TWICE = msg("Lesson {number} has the id {id} too. Give each its own.")
USED_TWICE = msg("Lesson {number} uses {id} too. Take one out.")
ONLY_IN_PYTHON = msg(
    "The goal of “{title}” is a Python function. A file or a link holds no code, so this course cannot go in one. "
    'Send the notebook, or give that lesson a goal in words, such as "go out".'
)

_TOP_KEYS = ("format", "id", "title", "game", "rules", "lesson")


class CourseError(InputError):
    """It lists every mistake, one to a line."""

    def __init__(self, mistakes: Sequence[Words]) -> None:
        super().__init__(joined("\n", [MISTAKES(number=len(mistakes)), *mistakes] if mistakes[1:] else mistakes))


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
    mistakes: list[Words]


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
    said = _by_line(ON_LINE, mistakes)
    if not rules or not sections:
        raise CourseError(said or [NO_LESSONS])
    return Outline(title, written_id(top.values), rules, sections, said)


def _by_line(message: Message, mistakes: Iterable[tuple[int, Words]]) -> list[Words]:
    return [message(line=str(line), text=text) for line, text in sorted(mistakes, key=lambda mistake: mistake[0])]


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


def _heading(top: Section, mistakes: list[tuple[int, Words]]) -> tuple[str, RuleSet | None]:
    @contextmanager
    def on_its_line(key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            mistakes.append((top.line_of(key), error.words))

    title, rules = "", None
    for key in [key for key in top.values if key not in _TOP_KEYS][:MOST_UNREAD]:
        astray = BEFORE_ANY_LESSON(key=key) if key in (*KEYS, "use") else unknown(nouns.KEY, key, _TOP_KEYS).words
        mistakes.append((top.line_of(key), astray))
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


def _lessons(rules: RuleSet, sections: list[Section], said: list[Words]) -> Iterator[Lesson]:
    budget, stage = Budget(MOST_POSITIONS), ""
    # This maps each id that the file gives to the number of the first lesson that has it.
    named: dict[str, int] = {}
    for number, section in enumerate(tracked(sections, PROVING), 1):
        entry, task, flaws = section.values, None, list[Flaw]()
        with noting(flaws):
            # Skip the proof if a line could not be read, or its key would be reported again as missing.
            task = None if section.unread else task_for(rules, entry, budget)
        key, name = "use" if "use" in entry else "id", task.plan.id if task else written_id(entry)
        if key in entry and name and (first := named.setdefault(name, number)) != number:
            flaws.append(Flaw(key, (USED_TWICE if key == "use" else ID_TWICE)(number=first, id=shown(name))))
        with noting(flaws), blaming("stage"):
            stage = read_title("stage", entry.get("stage", "")) or stage
        if task:
            yield lesson_of(in_stage(task, stage))
        mistakes = [*section.unread, *((section.line_of(flaw.key), flaw.text) for flaw in dict.fromkeys(flaws))]
        title = entry.get("title", entry.get("use"))
        title = " ".join(title.split())[:LONGEST_TITLE] if isinstance(title, str) else ""
        template = IN_TITLED_LESSON if title else IN_LESSON
        said += _by_line(template(number=number, title=title), mistakes)


def in_stage(task: Task, written: str) -> Task:
    """A lesson of ours that a file leaves in its own stage keeps our words for it, which every reader can read."""
    return task if task.entry is None and written == str(task.stage) else replace(task, stage=stage_named(written))


def task_for(rules: RuleSet, entry: Mapping[str, Any], budget: Budget) -> Task:
    """One lesson of a file, whether ours or written out."""
    return _used(rules, entry) if "use" in entry else task_from(rules, entry, budget)


def _used(rules: RuleSet, entry: Mapping[str, Any]) -> Task:
    if others := [key for key in entry if key not in ("use", "stage")]:
        raise LessonError(*(Flaw(key, USE_ALONE(key=shown(key))) for key in others))
    tasks = {lesson.id: task_of(lesson) for lesson in course(rules)}
    known: dict[str, Words] = {}
    with blaming("use"):
        name = slug(typed := read_title("use", entry["use"]))
        for key, called, task in _names_of(tasks):
            if key == name:
                return task
            known.setdefault(key, called)
        near = [known[key] for key in get_close_matches(name, known, 1)]
        raise InputError(NEAR_OURS(typed=repr(typed), near=near[0]) if near else NOT_OURS(typed=repr(typed)))


def _names_of(tasks: Mapping[str, Task]) -> Iterator[tuple[str, Words, Task]]:
    """We write a lesson's id, but a teacher may copy its title from a page in any language."""
    yield from ((name, name, task) for name, task in tasks.items())
    for code in languages():
        # A static site may not have fetched a language that nobody there has read.
        with suppress(FileNotFoundError):
            say = language_named(code).say
            yield from ((slug(say(task.title)), task.title, task) for task in reversed(list(tasks.values())))


def entries_of(lessons: Iterable[Lesson]) -> list[dict[str, Any]]:
    """Each lesson as a file has it. Its solution is filled in, so that opening the file needs no search."""
    entries, stage = [], OUT_OF_STAGES
    for lesson in lessons:
        own = task_of(lesson).entry or {"use": task_of(lesson).plan.id}
        if callable(own.get("goal")):
            raise InputError(ONLY_IN_PYTHON(title=task_of(lesson).title))
        entry = {key: value for key, value in own.items() if key != "stage"}
        before, stage = stage, OUT_OF_STAGES if task_of(lesson).stage == NO_STAGE else lesson.stage
        entries.append(entry if stage == before else {"stage": stage} | entry)
    return entries


def written_out(lesson: Lesson, language: Language) -> dict[str, Any]:
    """Return a lesson as an entry that can be edited. A built-in lesson loses its questions, which are code."""
    task = task_of(lesson)
    return dict(task.entry or {}) or {
        "title": language.say(task.title),
        "say": language.say(task.say),
        "position": task.opening.position(),
        "seed": task.plan.seed,
        "goal": [part.wording for part in task.goal],
        "solution": list(task.solution),
        "guidance": task.guidance,
        "success": language.say(task.success),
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
    if isinstance(value, Truth):
        value = value == TRUE
    # TOML has no null, and it writes all the other values as JSON does.
    return json.dumps(USUAL if value is None else value, ensure_ascii=False)
