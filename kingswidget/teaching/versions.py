"""Which hand-ins are for one course, though its teacher changed it, and how to tell apart those that are not."""

import re
import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import NamedTuple
from zlib import crc32

from kingswidget.engine.presets import preset_of
from kingswidget.teaching.pupils import Pupil
from kingswidget.words import Message, Words, msg

COURSE, UNTITLED = msg("{title} ({game}, {about})"), msg("{game} ({about})")
LESSONS = msg("{lessons, plural, one {# lesson} other {# lessons}}")
WITH = msg("{lessons, plural, one {# lesson} other {# lessons}}, with “{lesson}”")
NAMESAKE = msg("{name} ({number})")


def title_of(pupil: Pupil) -> Words:
    return pupil.title or preset_of(pupil.rules).title


def _mark(title: str) -> str:
    return f"{crc32(title.encode()):08x}-"


def new_course_id(known_as: str | None) -> str:
    """Make a random id. If pupils may have a version without one, it starts with a digest of that title, `known_as`."""
    return ("" if known_as is None else _mark(known_as)) + secrets.token_hex(4)


class CourseName(NamedTuple):
    """The things that identify a teacher's course within its game. They are all empty for the game's own course."""

    id: str = ""
    title: str = ""
    lessons: Collection[str] = ()

    def is_version_of(self, other: "CourseName") -> bool:
        """Whether both are versions of one course.

        A title is not enough, as every week's course may bear the class's name.
        """
        if self.id and self.id == other.id:
            return True
        shared = len(set(self.lessons) & set(other.lessons))
        namesakes = _origin(self) == _origin(other) or (self.title == other.title and not (self.id and other.id))
        return namesakes and 2 * shared >= max(len(self.lessons), len(other.lessons))


def _origin(name: CourseName) -> str:
    """Return a value that a course with no id shares with its later versions that have one."""
    marked = re.match(r"[0-9a-f]{8}-", name.id)
    return marked[0] if marked else name.id or _mark(name.title)


def _are_versions(one: Pupil, other: Pupil) -> bool:
    if one.rules.preset != other.rules.preset or not all(
        it.efforts and (it.title or it.by_a_teacher) for it in (one, other)
    ):
        return False
    return CourseName(one.course_id, one.title, one.efforts).is_version_of(
        CourseName(other.course_id, other.title, other.efforts)
    )


def courses_of(pupils: Iterable[Pupil]) -> dict[str, str]:
    """Map each version's key to its course's key, by `CourseName.is_version_of`.

    Versions are one course if they share an id, or half their lessons.
    """
    versions = {pupil.course: pupil for pupil in sorted(pupils, key=lambda pupil: len(pupil.efforts))}
    courses: list[list[Pupil]] = []

    def belongs(version: Pupil, course: list[Pupil]) -> bool:
        # A version must resemble one version of a course that has an id, or every version of one that has none.
        return (any if course[0].course_id else all)(
            _are_versions(version, other) for other in course if bool(other.course_id) == bool(course[0].course_id)
        )

    for version in sorted(versions.values(), key=lambda each: (not each.course_id, each.course)):
        course = next((each for each in courses if belongs(version, each)), None)
        course.append(version) if course else courses.append([version])
    return {version.course: course[0].course for course in courses for version in course}


def _name(pupil: Pupil, lesson: Words = "") -> Message:
    about = WITH(lessons=pupil.lessons, lesson=lesson) if lesson else LESSONS(lessons=pupil.lessons)
    return (COURSE(title=pupil.title) if pupil.title else UNTITLED)(game=preset_of(pupil.rules).title, about=about)


def course_names(courses: Mapping[str, Pupil]) -> dict[str, Words]:
    """Name each course. Where names would be alike, add a lesson that the others lack, or failing that a number."""

    def name(key: str) -> Message:
        pupil = courses[key]
        namesakes = [other for at, other in courses.items() if at != key and _name(other) == _name(pupil)]
        theirs = {other.lesson_title(each) for other in namesakes for each in other.efforts}
        own = (title for title in map(pupil.lesson_title, pupil.efforts) if title not in theirs)
        return _name(pupil, next(own, "") if theirs else "")

    names = {key: name(key) for key in sorted(courses)}
    numbers = {each: count(1) for each, times in Counter(names.values()).items() if times > 1}
    return {key: NAMESAKE(name=it, number=next(numbers[it])) if it in numbers else it for key, it in names.items()}
