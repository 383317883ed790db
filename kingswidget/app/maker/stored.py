"""The course that a teacher is making. These are stored formats: add fields with defaults, and rename none."""

from collections.abc import Iterable
from dataclasses import field, replace
from typing import Any

from kingswidget.app.store.items import StoredItem, merging
from kingswidget.engine.errors import InputError
from kingswidget.engine.former_rules import for_a_lesson
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.presets import alike
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.course_lines import MOST_LESSONS
from kingswidget.words import msg

FULL = msg("A course may have {most} lessons at most. Delete one, or start another course.", most=MOST_LESSONS)


@light_dataclass
class CameFrom:
    """The path of the table from which this tab last made a lesson, for "Back to the table"."""

    path: str = ""


@light_dataclass
class Laid:
    """A table as the teacher laid it out, legal or not."""

    # The cards in each place, by the place's key. "??" stands for any card.
    heaps: dict[str, str] = field(default_factory=dict)
    # Whether every other card lies in the stock, under those that are named.
    rest: bool = True
    # The keys of a written position that hold no cards.
    facts: dict[str, Any] = field(default_factory=dict)


@light_dataclass
class LessonDraft:
    # Identifies the lesson in a path. It does not change when the lesson is moved.
    number: int = 0
    # The lesson as a course file holds it. An entry that came from a file may hold anything.
    entry: dict[str, Any] = field(default_factory=dict)
    # What the entry's position was made from, if it was laid out here.
    laid: Laid | None = None
    # The index of the right choice, which stays the same while the choices are retyped.
    right: int | None = None
    # What was put aside and may be wanted back: the keys of another kind of lesson, and the words of undone steps.
    aside: dict[str, Any] = field(default_factory=dict)
    # Warnings that the teacher has yet to dismiss: the other rules that the lesson came from, and unreadable lines.
    made_for: RuleSet | None = None
    unread: list[str] = field(default_factory=list)
    # The id under which pupils may have results. It is "" if never shared, and None if a stored draft does not say.
    shared_as: str | None = None
    # The digest of the version last shared, if known. Pupils' results are stored under the id and this digest.
    shared_digest: str = ""


@light_dataclass
class CourseDraft:
    title: str = ""
    # The rules in force when the first lesson was added.
    rules: RuleSet | None = None
    lessons: list[LessonDraft] = field(default_factory=list)
    # How many lesson numbers have been given out.
    made: int = 0
    # Set when the course is first shared or titled. The class board uses it to group the course's versions.
    id: str = ""

    def add(self, rules: RuleSet, lessons: Iterable[LessonDraft]) -> list[LessonDraft]:
        """Append lessons that were made for `rules`, and return them with their new numbers."""
        added = [replace(lesson, number=number) for number, lesson in enumerate(lessons, self.made + 1)]
        if len(self.lessons) + len(added) > MOST_LESSONS:
            raise InputError(FULL)
        self.rules = self.rules if self.rules and self.lessons else rules
        known = {lesson.shared_as for lesson in self.lessons}
        for lesson in added:
            if lesson.shared_as and lesson.shared_as in known:
                lesson.shared_as = ""
            if "position" in lesson.entry and rules.players != self.rules.players:
                lesson.entry = {"players": rules.players} | lesson.entry
            fits = alike(rules, self.rules) and rules == for_a_lesson(self.rules, rules.players)
            if "position" in lesson.entry and not fits:
                lesson.made_for = lesson.made_for or rules
        self.lessons += added
        self.made += len(added)
        return added

    def take_in(self, other: "CourseDraft") -> bool:
        """Add the lessons of another browser's draft that this one lacks. Says whether there were any."""
        known = [each.entry | {"players": None} for each in self.lessons]
        new = [each for each in other.lessons if each.entry | {"players": None} not in known]
        if not (new and other.rules):
            return False
        self.add(other.rules, new)
        self.title, self.id = self.title or other.title, self.id or other.id
        return True


DRAFT = StoredItem(
    "making/{preset}",
    CourseDraft,
    msg("lessons that you were making"),
    restore=merging(CourseDraft.take_in),
    is_work=True,
)
