"""The way from any table to a new lesson that starts as the table stands."""

from functools import partial

from kingswidget.app.lesson.question import QuestionScreen
from kingswidget.app.lesson.steps import StepsScreen
from kingswidget.app.lesson.task import TaskScreen
from kingswidget.app.play.screen import PlayScreen
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.watch.walkthrough import WalkthroughScreen
from kingswidget.engine.game import Game
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.scene import Scene
from kingswidget.ui.sight import Sight
from kingswidget.ui.table.sheets import RULES_STYLE

LABEL = "Make a lesson from this position"


def _at_the_table(screen: Screen) -> tuple[Game, Sight | None] | None:
    """A game in play comes with its visitor's sight, so that a lesson shows nothing that is hidden from them."""
    match screen:
        case PlayScreen():
            return screen.match.game, screen.sight()
        case QuestionScreen():
            return screen.question.game, None
        case TaskScreen() | StepsScreen() | WalkthroughScreen():
            return screen.match.game, None
    return None


def _start(context: Context, game: Game, sight: Sight | None) -> None:
    # The maker stays off the page's start-up path.
    from kingswidget.app.maker.bench import Bench

    Bench(context).start_here(game, sight)


def with_this_position(context: Context, screen: Screen) -> Scene:
    """A screen's scene. The button goes on the sheet of rules, which every table has, and so crowds none."""
    scene = screen.scene()
    # A lesson that is being tried has its editor one tap away.
    offered = not (context.path.startswith("make") or context.given.in_room)
    if offered and scene.sheet and scene.sheet.style == RULES_STYLE and (table := _at_the_table(screen)):
        scene.sheet.actions = [*scene.sheet.actions, Button("this-position", LABEL, partial(_start, context, *table))]
    return scene
