"""Buttons that lead to rooms. On a page with no room server, they lead to an explanation of what is needed."""

from kingswidget.app.share.offers import LONG_RULES
from kingswidget.app.share.sheet import COMMAND, OR_RUN_PY
from kingswidget.app.shell.link import Link, fits, query_of
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Anchor, Block, Box
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, msg

ON_DEVICES, LIVE = msg("On several devices."), msg("See pupils as they work.")
TITLE, LEAD = (
    msg("Playing on several devices"),
    msg("A room needs a server, which holds the cards where nobody can peek."),
)
ON_A_SITE = msg("This site has no server: it all runs on your own device.")
ELSEWHERE = msg("This page has no such server beside it.")
HOW = msg("Somebody with Python and kingswidget on a computer can start one for everybody on their Wi-Fi, like this:")
THEN = msg('On the page that opens, choose a game and then "{together}". A teacher chooses "{start}".')
ONE_SCREEN, FILES = msg("You can play here now, by passing one screen round."), msg("Pupils can also hand in files.")
CHOOSE_PLAYERS = msg("Play on one screen")


def _way(
    nav: Navigation, platform: Platform, query: str, purpose: str, label: Words, style: str, detail: Words
) -> Block:
    if platform.hosting.rooms and fits(query):
        return Anchor(label, f"{platform.hosting.rooms}room/{query}#{purpose}", style, detail)
    button = nav.link("together", label, style, detail)
    button.key = f"together/{purpose}"
    return button


def play_together(nav: Navigation, platform: Platform, setup: Setup) -> Block:
    query = query_of(Link(setup.rules.preset, rules=setup.rules))
    return _way(nav, platform, query, "new", labels.PLAY_TOGETHER, "mode", ON_DEVICES)


def start_a_class(nav: Navigation, platform: Platform, query: str, style: str = "") -> Block:
    """The "Start a class" button, for the lessons in the query string `query`."""
    return _way(nav, platform, query, "class", labels.START_A_CLASS, style, LIVE if style else "")


def join_with_a_code(platform: Platform) -> list[Block]:
    return [Anchor(labels.JOIN_WITH_A_CODE, f"{platform.hosting.rooms}room/")] if platform.hosting.rooms else []


def lessons_query(setup: Setup) -> str:
    """The query string for the lessons in force. A course too long for it is named by id, and read from storage."""
    preset = setup.rules.preset
    if packed := setup.courses.teachers(preset):
        whole = query_of(Link(seed=setup.seed, course=packed))
        return whole if fits(whole) else query_of(Link(preset, seed=setup.seed, course_id=packed.id))
    course = setup.course
    only = tuple(lesson.id for lesson in course or ())
    return query_of(Link(preset, seed=setup.seed, rules=course.rules if course else setup.rules, only=only))


class NoRoomsScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform) -> None:
        self._nav, self._platform = nav, platform

    def scene(self) -> Page:
        nav, platform = self._nav, self._platform
        why = [text(ON_A_SITE if platform.hosting.is_site else ELSEWHERE, "name"), text(HOW)]
        why += [
            text(COMMAND, "command"),
            text(OR_RUN_PY),
            text(THEN(together=labels.PLAY_TOGETHER, start=labels.START_A_CLASS)),
        ]
        ways = [*nav.menu(), nav.link("players", CHOOSE_PLAYERS, "primary")]
        items = [text(LONG_RULES)] if platform.hosting.rooms else why
        return Page(
            TITLE, LEAD, [Box("paper", items), Box("paper", [text(ONE_SCREEN), text(FILES), Box("actions", ways)])]
        )
