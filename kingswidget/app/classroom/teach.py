"""The page for teachers: making lessons, getting them to a class, and seeing how it did."""

from functools import partial

from kingswidget.app.classroom import board, choosing
from kingswidget.app.learn.worksheet import lessons_in_force, print_button
from kingswidget.app.maker.stored import KEY, CourseDraft
from kingswidget.app.share import together
from kingswidget.app.share.courses import other_lessons, share_blocks
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.presets import preset_of
from kingswidget.engine.spec import preset_named, presets
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import choice
from kingswidget.ui.scenes.scene import Page

TITLE = "For teachers"
LEAD = "Lessons in {game} for your class. Nobody needs an account."
GAME = "Game"
MAKE, BY_PLAYING = "Make a lesson", "Lay out cards, and play it."
SEE = "See the lessons"
ELSEWHERE = "Your course in {game}"
SEND_TITLED, SEND = "Send “{title}”", "Send your course"


def _drafted(context: Context) -> list[str]:
    """The presets in which this browser has a course in the making."""
    return [name for name in presets() if context.documents.open(f"{KEY}/{name}", CourseDraft).value.lessons]


def go_to_teachers(context: Context) -> None:
    """From the first page, where no game is chosen. A course in another game would look lost."""
    drafted, preset = _drafted(context), context.rules.preset
    context.choose_game(context.last_used.among(drafted) if drafted and preset not in drafted else preset)
    context.go("teach")


def _other_courses(context: Context) -> list[Box]:
    buttons = [
        Button(f"drafted/{name}", ELSEWHERE.format(game=preset_named(name).title), partial(context.choose_game, name))
        for name in _drafted(context)
        if name != context.rules.preset
    ]
    return [Box("paper", [Box("actions", buttons)])] if buttons else []


def _own_course(context: Context) -> list[Box]:
    if context.rules.preset not in _drafted(context):
        return []
    # The maker stays off the page's start-up path.
    from kingswidget.app.maker.summary import own_course

    return [own_course(context)]


class TeachScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context = self._context
        tools: list[Block] = [
            context.link("make", MAKE, "mode", BY_PLAYING),
            together.start_a_class(context, together.lessons_query(context), "mode"),
            context.link("send", choosing.TITLE, "mode", choosing.ABOUT),
            context.link("learn/map", SEE, "mode", lessons_in_force(context)),
            print_button(context, "mode"),
            context.link("board", board.TITLE, "mode", board.ABOUT),
        ]
        games = {name: preset.title for name, preset in presets().items()}
        game = choice(GAME, "game", games, context.rules.preset, context.choose_game)
        items = [*_own_course(context), *_other_courses(context)]
        items.append(Box("paper", [Box("modes", tools), *other_lessons(context)]))
        if packed := context.courses.teachers(context.rules.preset):
            heading = SEND_TITLED.format(title=packed.course.title) if packed.course.title else SEND
            items.append(Box("paper", [Heading(heading), *share_blocks(context, packed.course)]))
        items.append(Box("paper", [game, Box("actions", context.menu())]))
        return Page(TITLE, LEAD.format(game=preset_of(context.rules).title), items)
