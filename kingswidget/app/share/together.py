"""The ways to a room. Each leads to the server host, or on a page with none beside it says what is needed."""

from kingswidget.app.share.offers import LONG_RULES
from kingswidget.app.share.sheet import COMMAND, OR_RUN_PY
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.link import Link, fits, query_of
from kingswidget.app.shell.screen import Screen
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Anchor, Block, Box
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page

ON_DEVICES, LIVE = "On several devices.", "See pupils as they work."
TITLE, LEAD = "Playing on several devices", "A room needs a server, which holds the cards where nobody can peek."
ON_A_SITE = "This site has no server: it all runs on your own device."
ELSEWHERE = "This page has no such server beside it."
HOW = "Somebody with Python and kingswidget on a computer can start one for everybody on their Wi-Fi, like this:"
THEN = 'On the page that opens, choose a game and then "Play together". A teacher chooses "Start a class".'
ONE_SCREEN, FILES = "You can play here now, by passing one screen round.", "Pupils can also hand in files."
CHOOSE_PLAYERS = "Play on one screen"


def _way(context: Context, query: str, purpose: str, label: str, style: str, detail: str) -> Block:
    if context.hosting.rooms and fits(query):
        return Anchor(label, f"{context.hosting.rooms}room/{query}#{purpose}", style, detail)
    button = context.link("together", label, style, detail)
    button.key = f"together/{purpose}"
    return button


def play_together(context: Context) -> Block:
    query = query_of(Link(context.rules.preset, rules=context.rules))
    return _way(context, query, "new", labels.PLAY_TOGETHER, "mode", ON_DEVICES)


def start_a_class(context: Context, query: str, style: str = "") -> Block:
    """`query` is a link's, for the lessons."""
    return _way(context, query, "class", labels.START_A_CLASS, style, LIVE if style else "")


def join(context: Context) -> list[Block]:
    return [Anchor(labels.JOIN_WITH_A_CODE, f"{context.hosting.rooms}room/")] if context.hosting.rooms else []


def lessons_query(context: Context) -> str:
    """For the lessons in force. A course that is too long for it is found in the browser's storage."""
    preset = context.rules.preset
    if packed := context.courses.teachers(preset):
        whole = query_of(Link(seed=context.seed, course=packed))
        return whole if fits(whole) else query_of(Link(preset, seed=context.seed, course_id=packed.id))
    course = context.course
    only = tuple(lesson.id for lesson in course or ())
    return query_of(Link(preset, seed=context.seed, rules=course.rules if course else context.rules, only=only))


class NoRoomsScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context = self._context
        why = [text(ON_A_SITE if context.hosting.is_site else ELSEWHERE, "name"), text(HOW)]
        why += [text(COMMAND, "command"), text(OR_RUN_PY), text(THEN)]
        ways = [*context.menu(), context.link("players", CHOOSE_PLAYERS, "primary")]
        items = [text(LONG_RULES)] if context.hosting.rooms else why
        return Page(
            TITLE, LEAD, [Box("paper", items), Box("paper", [text(ONE_SCREEN), text(FILES), Box("actions", ways)])]
        )
