"""A course that a teacher has put together, from their own lessons, ours, or both."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import chain, count
from typing import overload

from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, list_of, shown, unknown
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.course import course
from kingswidget.teaching.course_lines import MOST_LESSONS
from kingswidget.teaching.lesson import Lesson, lesson_of, task_of

NONE_CHOSEN = "only is empty. List at least one lesson's id, or leave it out for the whole course."
NO_LESSONS = "The list of lessons is empty. Give at least one."
NOT_A_LESSON = "A course is a list of lessons, and {given} is not one. Make one with Lesson(...)."
TOO_MANY = f"A course may have {MOST_LESSONS} lessons at most. Split it into smaller courses."
TWO_GAMES = "These lessons are for {first} and for {other}. A course keeps to one game."


class Course(Sequence[Lesson]):
    """Lessons in order, with a `title`, house `rules`, and maybe an `id`, which is the same in every version."""

    def __init__(self, rules: RuleSet, lessons: Iterable[Lesson], title: str = "", id: str = "") -> None:
        self.rules, self.title, self.id = rules, title, id
        self._lessons = tuple(_told_apart(lessons))

    @overload
    def __getitem__(self, index: int) -> Lesson: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Lesson]: ...
    def __getitem__(self, index: int | slice) -> Lesson | Sequence[Lesson]:
        return self._lessons[index]

    def __len__(self) -> int:
        return len(self._lessons)

    def __repr__(self) -> str:
        lessons = "1 lesson" if len(self) == 1 else f"{len(self)} lessons"
        return f"<Course {self.title!r}: {lessons} of {preset_of(self.rules).title}>"

    def _repr_html_(self) -> str:
        items = "".join(f"<li>{escape(lesson.title)}</li>" for lesson in self)
        return f"<p><b>{escape(self.title or str(preset_of(self.rules).title))}</b></p><ol>{items}</ol>"


def unused(name: str, used: Container[str]) -> str:
    """Return `name` if it is free, or else the first of name-2, name-3 and so on that is."""
    return next(each for each in chain([name], (f"{name}-{number}" for number in count(2))) if each not in used)


def _told_apart(lessons: Iterable[Lesson]) -> Iterator[Lesson]:
    """Number any repeated ids. They come from titles, and two lessons may have the same title."""
    used = set[str]()
    for lesson in lessons:
        if lesson.id in used:
            task = task_of(lesson)
            again = unused(lesson.id, used).removeprefix(lesson.id)
            lesson = lesson_of(replace(task, plan=replace(task.plan, id=lesson.id + again), key=task.key + again))
        used.add(lesson.id)
        yield lesson


def course_of(lessons: object) -> Course:
    """Make a `Course` from a course, a list of lessons, or one lesson."""
    if isinstance(lessons, Course):
        return lessons
    given = [lessons] if isinstance(lessons, Lesson) else list_of("lessons", lessons)
    if not 0 < len(given) <= MOST_LESSONS:
        raise InputError(TOO_MANY if given else NO_LESSONS)
    for each in given:
        if not isinstance(each, Lesson):
            raise InputError(NOT_A_LESSON.format(given=shown(each)))
    first, *others = (task_of(each).opening.rules for each in given)
    for other in others:
        if other.preset != first.preset:
            raise InputError(TWO_GAMES.format(first=preset_of(first).title, other=preset_of(other).title))
    return Course(first, given)


def narrowed(whole: Course, only: object) -> Course:
    """Just the lessons with these ids, in the course's order."""
    chosen, ids = list_of("only", only), [lesson.id for lesson in whole]
    if not chosen:
        raise InputError(NONE_CHOSEN)
    for name in chosen:
        if name not in ids:
            raise unknown(nouns.LESSON, name, ids)
    return Course(whole.rules, (lesson for lesson in whole if lesson.id in chosen), whole.title, whole.id)


def ours(rules: RuleSet, known: RuleSet | None = None) -> Course:
    return Course(rules, course(rules, known=known))
