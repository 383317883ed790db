"""A first real game, one tap from the quick start or the menu."""

from functools import partial

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.play import sit_down
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game
from kingswidget.engine.spec import spec_of
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import msg

SHORT, FULL = msg("Play a short game"), msg("Play a full game")
LEVEL = "easy"


def _begin(nav: Navigation, setup: Setup, *, short: bool) -> None:
    rules = spec_of(setup.rules).shortened(setup.rules) if short else setup.rules
    match = Match(Game(rules, setup.seed), Seating(["", *[bot(LEVEL)] * (rules.players - 1)]))
    sit_down(nav, setup, setup.take_up(MATCHES, match))


def short_game(nav: Navigation, setup: Setup, style: str = "") -> Button:
    return Button("first/short", SHORT, partial(_begin, nav, setup, short=True), style)


def first_games(nav: Navigation, setup: Setup, style: str = "primary") -> list[Button]:
    """Buttons for a short and a full game against the easy bot, or just the full one if that is already short."""
    is_short = spec_of(setup.rules).shortened(setup.rules) == setup.rules
    full = Button("first/full", FULL, partial(_begin, nav, setup, short=False), style * is_short)
    return [full] if is_short else [short_game(nav, setup, style), full]
