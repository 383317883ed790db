"""A first real game, one tap from the quick start or the menu."""

from functools import partial

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.play.players import sit_down
from kingswidget.app.shell.context import Context
from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game
from kingswidget.engine.spec import spec_of
from kingswidget.ui.scenes.blocks import Button

SHORT, FULL = "Play a short game", "Play a full game"
LEVEL = "easy"


def _begin(context: Context, *, short: bool) -> None:
    rules = spec_of(context.rules).shortened(context.rules) if short else context.rules
    match = Match(Game(rules, context.seed), Seating(["", *[bot(LEVEL)] * (rules.players - 1)]))
    sit_down(context, context.take_up(context.games, match))


def short_game(context: Context, style: str = "") -> Button:
    return Button("first/short", SHORT, partial(_begin, context, short=True), style)


def first_games(context: Context, style: str = "primary") -> list[Button]:
    """Against the easy bot. Some house rules make a short match already."""
    is_short = spec_of(context.rules).shortened(context.rules) == context.rules
    full = Button("first/full", FULL, partial(_begin, context, short=False), style * is_short)
    return [full] if is_short else [short_game(context, style), full]
