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
from kingswidget.ui import labels
from kingswidget.words import Words, msg

with on_first_use(globals()):
    from kingswidget.teaching.courses import Course, narrowed
    from kingswidget.teaching.lesson import Lesson, task_of

FIRST_PAGE = msg("It opens the card table. Your games and names stay here.")
GAME = {True: msg("It opens {game}, with the usual rules."), False: msg("It opens {game}, with these house rules.")}
LESSON = {True: msg("It opens “{title}”."), False: msg("It opens “{title}”, with these house rules.")}
COURSE, TITLED_COURSE = msg("It opens the course."), msg("It opens the course “{title}”.")
IN_ITS_COURSE = msg("It opens “{title}”, and brings the rest of its course.")
BY_ITSELF = msg(
    "It opens “{title}” by itself, as its course is too long for a link. "
    "It takes the place of any course that a browser has for this game."
)
LONG_RULES = msg(
    "These house rules are too long for a link. Download them under {house_rules}, and send the file.",
    house_rules=msg("House rules"),
)
LONG_COURSE = msg(
    'This course is too long for a link, so send its file. Pupils choose "{open}" on the first page.',
    open=labels.OPEN_A_FILE,
)


class SharedLink(NamedTuple):
    query: str
    about: Words


def first_page() -> SharedLink:
    return SharedLink("", FIRST_PAGE)


def game(rules: RuleSet, confirmed: Collection[str]) -> SharedLink:
    query = _with_rules(Link(confirmed=frozenset(confirmed)), rules)
    return SharedLink(query, GAME[is_usual(rules)](game=preset_of(rules).title))


def game_in_force(setup: Setup) -> SharedLink:
    return game(*setup.stated)


def our_lesson(rules: RuleSet, lesson: Lesson) -> SharedLink:
    """A link to a built-in lesson, puzzle or exercise. The id is enough to make any of them again."""
    return SharedLink(_with_rules(Link(lesson=lesson.id), rules), LESSON[is_usual(rules)](title=task_of(lesson).title))


def teachers_lesson(platform: Platform, course: Course, lesson: Lesson) -> SharedLink:
    if query := course_query(platform, pack(course), lesson.id):
        return SharedLink(query, IN_ITS_COURSE(title=task_of(lesson).title))
    # Name no lesson here: its id may lose a number when it stands alone, and a course of one opens at it anyway.
    if query := course_query(platform, pack(narrowed(course, [lesson.id]))):
        return SharedLink(query, BY_ITSELF(title=task_of(lesson).title))
    raise InputError(LONG_COURSE)


def whole_course(query: str, course: Course) -> SharedLink:
    return SharedLink(query, TITLED_COURSE(title=course.title) if course.title else COURSE)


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
