"""The whole app's address: a link, and after "#" the path of the screen, which is private and may change."""

import re
from contextlib import suppress

from kingswidget.app.shell.context import Context, Rival
from kingswidget.app.shell.link import EVERY_LESSON, MODES, SERVED, Link, fits, linkable, query_of, read_link
from kingswidget.app.shell.packed import Packed
from kingswidget.companion.form import cautioned
from kingswidget.companion.rule_files import Stated
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.presets import is_usual
from kingswidget.engine.spec import preset_named, presets
from kingswidget.teaching.courses import ours

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"
NO_SUCH_COURSE = (
    "This address is for a course that this browser does not have. "
    'Ask your teacher for the course\'s own link, or for its file and choose "Open a file".'
)
NO_SUCH_LESSON = "This link is for a lesson called {name}, which is not among these."
LONGEST_PATH = 200
FIRST_GAME = next(iter(presets()))
# The ids that teaching/practice.py gives.
_MADE_UP = re.compile(r"(puzzle|exercise)-([\w-]{1,80})-(\d{1,20})")


def of(context: Context) -> str:
    mode = context.path.partition("/")[0]
    link = Link(mode=mode if mode in MODES else None, seed=context.seed)
    query = query_of(link if mode == "home" else _with_game(context, link))
    return query if context.path in (*MODES, "menu") else f"{query}#{context.path}"


def _with_game(context: Context, link: Link) -> Link:
    """It names rules only where a reload would otherwise lose them: ours are in the browser."""
    link = link._replace(game=context.rules.preset)
    if context.rival and context.rival.pressing:
        return _with_rules(link, context.rival.stated)
    if not context.assigned:
        return link if context.storage.works or is_usual(context.rules) else _with_rules(link, context.stated)
    link, course = _with_rules(link, context.assigned)._replace(assignment=True), context.course
    if not course or course.rules != context.rules:
        return link
    if not (packed := context.courses.teachers(context.rules.preset)):
        return link._replace(only=tuple(lesson.id for lesson in course))
    # Every scene has the address, so it holds the whole course only if nothing else would outlast a reload.
    if not context.storage.works and fits(query_of(whole := link._replace(course=packed))):
        return whole
    return link._replace(course_id=SERVED if packed.id == context.served_id else packed.id)


def _with_rules(link: Link, stated: Stated) -> Link:
    return link._replace(rules=linkable(stated.rules), confirmed=stated.confirmed)


def arrive_at(context: Context, address: str, default_query: str, served: Packed | None = None) -> None:
    """A page was loaded. Its link says which rules, which lessons and which deal."""
    link = _follow(context, address, default_query)
    context.served_id = served.id if served else None
    if link.game or context.path != "home":
        context.choose_game(link.game or FIRST_GAME)
    context.seed = link.seed
    if link.is_assignment and context.path != "home":
        _set_lessons(context, link, served)
        _assign(context, link)
        if link.lesson:
            _go_to_lesson(context, link.lesson)
    elif link.game:
        context.last_used.note(link.game)
    # A mistake in it is told to whoever follows it.
    with suppress(InputError):
        organisers = read_link(default_query)
        if organisers.stated and not organisers.is_assignment:
            context.organisers = organisers.stated
    _meet_rules(context, link)


def _assign(context: Context, link: Link) -> None:
    game = link.game or FIRST_GAME
    packed = context.courses.teachers(game) if link.course or link.course_id else None
    stated = link.stated or Stated(preset_named(game).rules(), frozenset())
    context.assign(
        stated if not packed or stated.rules == packed.course.rules else Stated(packed.course.rules, frozenset())
    )
    context.seed = link.seed


def _meet_rules(context: Context, link: Link) -> None:
    """A link's rules, or else the organiser's, become ours if the browser has none. Otherwise somebody is asked."""
    house, named = context.house, None if link.is_assignment else link.stated
    for theirs in filter(None, [named, context.organisers]):
        is_new, by_organiser = not house.has_met(theirs.rules), theirs == context.organisers
        if house.meet(theirs):
            # The menu and the form show a warning themselves.
            if is_new and theirs is named and context.path not in ("menu", "house"):
                context.problem = context.problem or cautioned(theirs.rules)
        elif not context.rival and (is_new or not by_organiser):
            context.rival = Rival(theirs, pressing=is_new and theirs is named)
    context.follow_ours()


def _set_lessons(context: Context, link: Link, served: Packed | None) -> None:
    """A link that says nothing of lessons leaves those in force as they are."""
    courses, game = context.courses, link.game or FIRST_GAME
    rules = link.rules or preset_named(game).rules()
    if link.only == EVERY_LESSON:
        courses.set_aside(game)
    elif link.only:
        courses.choose(rules, link.only)
    elif link.course:
        courses.keep(link.course)
    elif link.course_id:
        at_hand = [each for each in (courses.kept(game), served) if each and each.course.rules.preset == game]
        # The teacher may have changed the served course since this address was made.
        named = [each for each in at_hand if each.id == link.course_id or each is served]
        if found := at_hand[-1:] if link.course_id == SERVED else named:
            courses.keep(found[0])
        else:
            context.problem = NO_SUCH_COURSE
            context.go("learn/map", tapped=False)
    elif link.lesson:
        # A puzzle or an exercise goes with any course that has its rules.
        course = courses.in_force(game)
        if not (course and course.rules == rules and _MADE_UP.fullmatch(link.lesson)):
            courses.set_aside(game)


def _go_to_lesson(context: Context, name: str) -> None:
    if any(lesson.id == name for lesson in context.course or ours(context.rules)):
        # "Just the differences" might leave it out.
        context.known.rules = None
        context.go(f"learn/lesson/{name}", tapped=False)
    elif made_up := _MADE_UP.fullmatch(name):
        context.go("/".join(["learn", *made_up.groups()]), tapped=False)
    else:
        context.problem = context.problem or NO_SUCH_LESSON.format(name=shown(name))
        context.go("learn/map", tapped=False)


def go_back_to(context: Context, address: str) -> None:
    """Back or Forward. Within a game these change the screen, and undo no choice of rules or deal made since."""
    was = None if context.path == "home" else context.rules.preset
    link = _follow(context, address, "")
    if context.path != "home" and (game := link.game or FIRST_GAME) != was:
        context.seed = None
        context.choose_game(game)
        if link.is_assignment:
            _assign(context, link)


def _follow(context: Context, address: str, default_query: str) -> Link:
    query, _, path = address.partition("#")
    path = path if len(path) <= LONGEST_PATH else ""
    context.problem = ""
    try:
        link = read_link(query)
        if link == Link() and not path:
            link = read_link(default_query)
    except InputError as error:
        link, path, context.problem = Link(), "", BAD_LINK.format(reason=error)
    context.go(path or link.mode or ("menu" if link.game else "home"), tapped=False)
    return link
