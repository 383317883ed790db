"""What Share offers from each screen: the query string of a link, and a sentence on what it opens."""

from collections.abc import Collection
from typing import NamedTuple

from kingswidget.app.shell.link import SERVED, Link, fits, query_of
from kingswidget.app.shell.packed import Packed, pack
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import is_usual, preset_of
from kingswidget.engine.rules import RuleSet

with on_first_use(globals()):
    from kingswidget.teaching.courses import Course, narrowed
    from kingswidget.teaching.lesson import Lesson

FIRST_PAGE = "It opens the card table. Your games and names stay here."
GAME = {True: "It opens {game}, with the usual rules.", False: "It opens {game}, with these house rules."}
LESSON = {True: "It opens “{title}”.", False: "It opens “{title}”, with these house rules."}
COURSE, TITLED_COURSE = "It opens the course.", "It opens the course “{title}”."
IN_ITS_COURSE = "It opens “{title}”, and brings the rest of its course."
BY_ITSELF = (
    "It opens “{title}” by itself, as its course is too long for a link. "
    "It takes the place of any course that a browser has for this game."
)
LONG_RULES = "These house rules are too long for a link. Download them under House rules, and send the file."
LONG_COURSE = 'This course is too long for a link, so send its file. Pupils choose "Open a file" on the first page.'


class SharedLink(NamedTuple):
    query: str
    about: str


def first_page() -> SharedLink:
    return SharedLink("", FIRST_PAGE)


def game(rules: RuleSet, confirmed: Collection[str]) -> SharedLink:
    query = _with_rules(Link(confirmed=frozenset(confirmed)), rules)
    return SharedLink(query, GAME[is_usual(rules)].format(game=preset_of(rules).title))


def game_in_force(setup: Setup) -> SharedLink:
    return game(*setup.stated)


def our_lesson(rules: RuleSet, lesson: Lesson) -> SharedLink:
    """A link to a built-in lesson, puzzle or exercise. The id is enough to make any of them again."""
    return SharedLink(_with_rules(Link(lesson=lesson.id), rules), LESSON[is_usual(rules)].format(title=lesson.title))


def teachers_lesson(platform: Platform, course: Course, lesson: Lesson) -> SharedLink:
    if query := course_query(platform, pack(course), lesson.id):
        return SharedLink(query, IN_ITS_COURSE.format(title=lesson.title))
    # Name no lesson here: its id may lose a number when it stands alone, and a course of one opens at it anyway.
    if query := course_query(platform, pack(narrowed(course, [lesson.id]))):
        return SharedLink(query, BY_ITSELF.format(title=lesson.title))
    raise InputError(LONG_COURSE)


def whole_course(query: str, course: Course) -> SharedLink:
    return SharedLink(query, TITLED_COURSE.format(title=course.title) if course.title else COURSE)


def course_query(platform: Platform, packed: Packed, lesson: str | None = None) -> str | None:
    """The query string for a course, or None if it is too long. The served course is only named, so it always fits."""
    if packed.id == platform.served_id and platform.public_addresses[0].is_this_server:
        return query_of(Link(packed.course.rules.preset, "learn", lesson=lesson, course_id=SERVED))
    query = query_of(Link(lesson=lesson, course=packed))
    return query if fits(query) else None


def _with_rules(link: Link, rules: RuleSet) -> str:
    if not fits(query := query_of(link._replace(game=rules.preset, rules=rules))):
        raise InputError(LONG_RULES)
    return query
