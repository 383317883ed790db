"""The whole app's address: a link, and after "#" the path of the screen, which is private and may change."""

import re
from contextlib import suppress

from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.link import (
    EVERY_LESSON,
    MODES,
    SERVED,
    Link,
    fits,
    linkable,
    query_of,
    read_link,
    without_punctuation,
)
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.packed import Packed
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Rival, Setup
from kingswidget.companion.form import cautioned
from kingswidget.companion.rule_files import Stated
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import is_usual
from kingswidget.engine.spec import preset_named
from kingswidget.games.kings.spec import KINGS
from kingswidget.ui import labels
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.courses import ours

BAD_LINK = msg("There is a mistake in this link, so it was not followed. {reason}")
NO_SUCH_COURSE = msg(
    "This address is for a course that this browser does not have. "
    'Ask your teacher for the course\'s own link, or for its file and choose "{button}".',
    button=labels.OPEN_A_FILE,
)
NO_SUCH_LESSON = msg("This link is for a lesson called {name}, which is not among these.")
LONGEST_PATH = 200
FIRST_GAME = KINGS.name
# Matches the ids that teaching/practice.py gives to puzzles and exercises.
_MADE_UP = re.compile(r"(puzzle|exercise)-([\w-]{1,80})-(\d{1,20})")


def of(nav: Navigation, platform: Platform, setup: Setup) -> str:
    mode = nav.path.partition("/")[0]
    link = Link(mode=mode if mode in MODES else None, seed=setup.seed)
    query = query_of(link if mode == "home" else _with_game(platform, setup, link))
    return query if nav.path in (*MODES, "menu") else f"{query}#{nav.path}"


def _with_game(platform: Platform, setup: Setup, link: Link) -> Link:
    """Add the game to a link. Add its rules only if a reload could not get them from the browser's storage."""
    link = link._replace(game=setup.rules.preset)
    if setup.rival and setup.rival.pressing:
        return _with_rules(link, setup.rival.stated)
    if not setup.assigned:
        return link if setup.store.storage.works or is_usual(setup.rules) else _with_rules(link, setup.stated)
    link, course = _with_rules(link, setup.assigned)._replace(assignment=True), setup.course
    if not course or course.rules != setup.rules:
        return link
    if not (packed := setup.courses.teachers(setup.rules.preset)):
        return link._replace(only=tuple(lesson.id for lesson in course))
    # The address is sent with every scene, so put the whole course in it only when storage does not work.
    if not setup.store.storage.works and fits(query_of(whole := link._replace(course=packed))):
        return whole
    return link._replace(course_id=SERVED if packed.id == platform.served_id else packed.id)


def _with_rules(link: Link, stated: Stated) -> Link:
    return link._replace(rules=linkable(stated.rules), confirmed=stated.confirmed)


def arrive_at(
    nav: Navigation, platform: Platform, setup: Setup, address: str, default_query: str, served: Packed | None = None
) -> None:
    """Follow the link that a page was loaded with, which sets the rules, the lessons and the seed."""
    link = _follow(nav, address, default_query)
    platform.served_id = served.id if served else None
    if link.game or nav.path != "home":
        setup.choose_game(link.game or FIRST_GAME)
    setup.seed = link.seed
    if link.is_assignment and nav.path != "home":
        _set_lessons(nav, setup, link, served)
        _assign(setup, link)
        if link.lesson:
            _go_to_lesson(nav, setup, link.lesson)
    elif link.game:
        LastUsed(setup.store).note(link.game)
    # Ignore a mistake in the default query here. `_follow` reports it to a visitor who is sent there.
    with suppress(InputError):
        organisers = read_link(default_query)
        if organisers.stated and not organisers.is_assignment:
            setup.organisers = organisers.stated
    _meet_rules(nav, setup, link)


def _assign(setup: Setup, link: Link) -> None:
    game = link.game or FIRST_GAME
    packed = setup.courses.teachers(game) if link.course or link.course_id else None
    stated = link.stated or Stated(preset_named(game).rules(), frozenset())
    setup.assign(
        stated if not packed or stated.rules == packed.course.rules else Stated(packed.course.rules, frozenset())
    )
    setup.seed = link.seed


def _meet_rules(nav: Navigation, setup: Setup, link: Link) -> None:
    """Adopt a link's or the organiser's rules if the browser has none of its own. Otherwise ask the visitor."""
    house, named = setup.house, None if link.is_assignment else link.stated
    for theirs in filter(None, [named, setup.organisers]):
        is_new, by_organiser = not house.has_met(theirs.rules), theirs == setup.organisers
        if house.meet(theirs):
            # Warn about doubtful rules, except on the menu and the house-rules form, which do so themselves.
            if is_new and theirs is named and nav.path not in ("menu", "house"):
                nav.problem = nav.problem or cautioned(theirs.rules)
        elif not setup.rival and (is_new or not by_organiser):
            setup.rival = Rival(theirs, pressing=is_new and theirs is named)
    setup.follow_ours()


def _set_lessons(nav: Navigation, setup: Setup, link: Link, served: Packed | None) -> None:
    """Put the link's lessons in force. A link that says nothing of lessons changes nothing."""
    courses, game = setup.courses, link.game or FIRST_GAME
    rules = link.rules or preset_named(game).rules()
    if link.only == EVERY_LESSON:
        courses.set_aside(game)
    elif link.only:
        courses.choose(rules, link.only)
    elif link.course:
        courses.keep(link.course)
    elif link.course_id:
        at_hand = [each for each in (courses.kept(game), served) if each and each.course.rules.preset == game]
        # Accept the served course under any id, since the teacher may have changed it after this address was made.
        named = [each for each in at_hand if each.id == link.course_id or each is served]
        if found := at_hand[-1:] if link.course_id == SERVED else named:
            courses.keep(found[0])
        else:
            nav.problem = NO_SUCH_COURSE
            nav.go("learn/map", tapped=False)
    elif link.lesson:
        # Set the course aside, unless the link is to a puzzle or an exercise and has the course's rules.
        course = courses.in_force(game)
        if not (course and course.rules == rules and _MADE_UP.fullmatch(link.lesson)):
            courses.set_aside(game)


def _go_to_lesson(nav: Navigation, setup: Setup, name: str) -> None:
    if any(lesson.id == name for lesson in setup.course or ours(setup.rules)):
        # Turn off "just the differences", which might leave this lesson out.
        setup.known.rules = None
        nav.go(f"learn/lesson/{name}", tapped=False)
    elif made_up := _MADE_UP.fullmatch(name):
        nav.go("/".join(["learn", *made_up.groups()]), tapped=False)
    else:
        nav.problem = nav.problem or NO_SUCH_LESSON(name=shown(name))
        nav.go("learn/map", tapped=False)


def go_back_to(nav: Navigation, setup: Setup, address: str) -> None:
    """Follow Back or Forward. Within one game, that changes the screen and leaves the rules and the seed alone."""
    was = None if nav.path == "home" else setup.rules.preset
    link = _follow(nav, address, "")
    if nav.path != "home" and (game := link.game or FIRST_GAME) != was:
        setup.seed = None
        setup.choose_game(game)
        if link.is_assignment:
            _assign(setup, link)


def _follow(nav: Navigation, address: str, default_query: str) -> Link:
    query, _, path = without_punctuation(address).partition("#")
    path = path if len(path) <= LONGEST_PATH else ""
    nav.problem = ""
    try:
        link = read_link(query)
        if link == Link() and not path:
            link = read_link(default_query)
    except InputError as error:
        link, path, nav.problem = Link(), "", BAD_LINK(reason=error.words)
    nav.go(path or link.mode or ("menu" if link.game else "home"), tapped=False)
    return link
