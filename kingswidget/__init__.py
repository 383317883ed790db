"""A card table for Jupyter that explains every rule as you play."""

from importlib import import_module
from typing import TYPE_CHECKING

from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game, load
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.rules import Explanation, IllegalMoveError, Rule
from kingswidget.engine.step import Step
from kingswidget.engine.view import View
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.house_rules import load_rules
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.teaching.course import course

if TYPE_CHECKING:
    from kingswidget.widgets.app import App
    from kingswidget.widgets.night import Referee, RuleBook, ScorePad
    from kingswidget.widgets.table import Table
    from kingswidget.widgets.tutorial import Tutorial, Walkthrough

__all__ = [
    "Advice",
    "App",
    "Canasta",
    "Explanation",
    "Game",
    "HandKneeFoot",
    "IllegalMoveError",
    "KingsInTheCorner",
    "Move",
    "Referee",
    "Rule",
    "RuleBook",
    "ScorePad",
    "Step",
    "Table",
    "Tutorial",
    "View",
    "Walkthrough",
    "bot",
    "course",
    "load",
    "load_rules",
]

# The widgets load on first use, so that a program which only plays games never imports ipywidgets.
_WIDGETS = {
    "App": "app",
    "Referee": "night",
    "RuleBook": "night",
    "ScorePad": "night",
    "Table": "table",
    "Tutorial": "tutorial",
    "Walkthrough": "tutorial",
}


def __getattr__(name: str) -> object:
    if name not in _WIDGETS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"kingswidget.widgets.{_WIDGETS[name]}"), name)


def __dir__() -> list[str]:
    return __all__
