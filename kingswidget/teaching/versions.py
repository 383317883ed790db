"""Which hand-ins are for one course, though its teacher changed it, and how to tell apart those that are not."""

import re
import secrets
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

from kingswidget.engine.players import told_apart
from kingswidget.engine.presets import preset_of
from kingswidget.engine.words import count
from kingswidget.teaching.pupils import Pupil

COURSE, UNTITLED = "{title} ({about})", "{game} ({about})"
OF_A_GAME, WITH = "{game}, {lessons}", "{lessons}, with “{lesson}”"


def title_of(pupil: Pupil) -> str:
    return pupil.title or preset_of(pupil.rules).title


def _mark(title: str) -> str:
    return f"{crc32(title.encode()):08x}-"


def new_course_id(known_as: str | None) -> str:
    """If pupils may have a version with no id, it tells which title that one is `known_as`."""
    return ("" if known_as is None else _mark(known_as)) + secrets.token_hex(4)


class CourseName(NamedTuple):
    """What a teacher's course is known by, within its game. The game's own course has none of these."""

    id: str = ""
    title: str = ""
    lessons: Collection[str] = ()

    def is_version_of(self, other: "CourseName") -> bool:
        """Without ids a title alone proves little, as a teacher may give each week's course the name of the class."""
        if self.id and self.id == other.id:
            return True
        shared = len(set(self.lessons) & set(other.lessons))
        namesakes = _origin(self) == _origin(other) or (self.title == other.title and not (self.id and other.id))
        return namesakes and 2 * shared >= max(len(self.lessons), len(other.lessons))


def _origin(name: CourseName) -> str:
    """The same for a course with no id, and for each id that it is ever given."""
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
    """By each version's key, the key of its course. Versions share an id, or else each two share half their lessons."""
    versions = {pupil.course: pupil for pupil in sorted(pupils, key=lambda pupil: len(pupil.efforts))}
    courses: list[list[Pupil]] = []

    def belongs(version: Pupil, course: list[Pupil]) -> bool:
        # One with no id need only be like one of those that have it.
        return (any if course[0].course_id else all)(
            _are_versions(version, other) for other in course if bool(other.course_id) == bool(course[0].course_id)
        )

    for version in sorted(versions.values(), key=lambda each: (not each.course_id, each.course)):
        course = next((each for each in courses if belongs(version, each)), None)
        course.append(version) if course else courses.append([version])
    return {version.course: course[0].course for course in courses for version in course}


def _name(pupil: Pupil, lesson: str = "") -> str:
    game, about = preset_of(pupil.rules).title, count(pupil.lessons, "lesson")
    about = WITH.format(lessons=about, lesson=lesson) if lesson else about
    if not pupil.title:
        return UNTITLED.format(game=game, about=about)
    return COURSE.format(title=pupil.title, about=OF_A_GAME.format(game=game, lessons=about))


def course_names(courses: Mapping[str, Pupil]) -> dict[str, str]:
    """Those that would read alike each name a lesson that the others lack, or failing that have a number."""

    def name(key: str) -> str:
        pupil = courses[key]
        namesakes = [other for at, other in courses.items() if at != key and _name(other) == _name(pupil)]
        theirs = {effort.title for other in namesakes for effort in other.efforts.values()}
        own = (effort.title for effort in pupil.efforts.values() if effort.title not in theirs)
        return _name(pupil, next(own, "") if theirs else "")

    keys = sorted(courses)
    return dict(zip(keys, told_apart(list(map(name, keys))), strict=True))
