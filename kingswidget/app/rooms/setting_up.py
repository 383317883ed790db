"""What a room is to be opened with, from a link or a file. Proving a course is slow, so these are run as jobs."""

from collections.abc import Mapping
from typing import NamedTuple

from kingswidget.app.rooms.state import Lessons
from kingswidget.app.shell.address import FIRST_GAME
from kingswidget.app.shell.link import EVERY_LESSON, SERVED, read_link
from kingswidget.app.shell.packed import Packed, pack, unpack
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named
from kingswidget.teaching.course_files import course_from_bytes
from kingswidget.teaching.courses import ours
from kingswidget.words import Words, msg

NOT_AT_HAND = msg("Your course is too long for a link, so it has not come along. Open its file here.")


class Offered(NamedTuple):
    """Lessons that a class could be started on."""

    rules: RuleSet
    lessons: Lessons
    course: str = ""


def rules_in(query: str) -> RuleSet:
    link = read_link(query)
    return link.rules or (link.course.course.rules if link.course else preset_named(link.game or FIRST_GAME).rules())


def _teachers(packed: Packed, seed: int | None) -> Offered:
    course = packed.course
    return Offered(course.rules, Lessons(course.title, len(course), seed=seed, by_a_teacher=True), packed.text)


def offered_by_link(query: str, kept: Mapping[str, str]) -> tuple[list[Offered], Words]:
    """The lessons to offer (the link's, then the game's own), and any problem. `kept` is the browser's courses."""
    link, rules, found = read_link(query), rules_in(query), []
    problem: Words = ""
    packed = link.course
    if link.course_id and not packed:
        packed = unpack(text) if (text := kept.get(f"course/{link.game}")) else None
        if not packed or link.course_id not in (packed.id, SERVED):
            packed, problem = None, NOT_AT_HAND
    if packed:
        found.append(_teachers(packed, link.seed))
    elif link.only and link.only != EVERY_LESSON:
        found.append(Offered(rules, Lessons("", len(link.only), [*link.only], link.seed)))
    return [*found, Offered(rules, Lessons("", len(ours(rules)), seed=link.seed))], problem


def offered_by_file(name: str, data: bytes) -> Offered:
    return _teachers(pack(course_from_bytes(data, name)), None)
