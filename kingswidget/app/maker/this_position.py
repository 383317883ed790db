"""The way from any table to a new lesson that starts as the table stands."""

from functools import partial

from kingswidget.app.shell.feature import Parts
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.game import Game
from kingswidget.engine.spec import AnySpec, spec_of
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.scene import Scene
from kingswidget.ui.sight import Sight
from kingswidget.ui.table.sheets import RULES_STYLE
from kingswidget.words import msg

LABEL = msg("Make a lesson from this position")


def can_be_made(spec: AnySpec) -> bool:
    """Making a lesson takes the goals of a game's course, and a table whose cards can be laid out by hand."""
    return bool(spec.course and spec.table and spec.table().places)


def _start(parts: Parts, game: Game, sight: Sight | None) -> None:
    # Import the maker only when it is needed, so that the page starts sooner.
    from kingswidget.app.maker.bench import Bench

    Bench(*parts).start_here(game, sight)


def add_the_button(parts: Parts, screen: Screen, scene: Scene) -> None:
    """Add "Make a lesson from this position" to the Rules sheet, which every table has and which has room for it."""
    # The maker's own tables do not need the button, since their editor is one tap away.
    offered = not parts.nav.path.startswith("make") and can_be_made(spec_of(parts.setup.rules))
    if offered and scene.sheet and scene.sheet.style == RULES_STYLE and (table := screen.game_on_show()):
        scene.sheet.actions = [*scene.sheet.actions, Button("this-position", LABEL, partial(_start, parts, *table))]
