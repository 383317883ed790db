"""A card table for Jupyter that explains every rule as you play."""

from importlib import import_module
from typing import TYPE_CHECKING

from kingswidget.companion.rule_files import load_rules
from kingswidget.engine.bots import bot
from kingswidget.engine.cards import Card, Cards
from kingswidget.engine.game import Game, load
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.rules import Explanation, IllegalMoveError, Rule
from kingswidget.engine.step import Step
from kingswidget.engine.view import View
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.hand_and_foot.options import HandAndFoot
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.rl import env
from kingswidget.games.own.card_game import CardGame
from kingswidget.teaching.course import course
from kingswidget.teaching.course_files import load_course
from kingswidget.teaching.lesson import Lesson
from kingswidget.teaching.notebooks import load_work

if TYPE_CHECKING:
    from kingswidget.lab.bot_folder import load_bots
    from kingswidget.lab.errors import BotError
    from kingswidget.lab.simulation import simulate
    from kingswidget.widgets.app import App
    from kingswidget.widgets.board import ClassBoard
    from kingswidget.widgets.companion import Referee, RuleBook, ScorePad
    from kingswidget.widgets.table import Table
    from kingswidget.widgets.tutorial import Tutorial, Walkthrough

__all__ = [
    "Advice",
    "App",
    "BotError",
    "Canasta",
    "Card",
    "CardGame",
    "Cards",
    "ClassBoard",
    "Explanation",
    "Game",
    "HandAndFoot",
    "HandKneeFoot",
    "IllegalMoveError",
    "KingsInTheCorner",
    "Lesson",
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
    "env",
    "load",
    "load_bots",
    "load_course",
    "load_rules",
    "load_work",
    "simulate",
]

# These load on first use, so that a program which only plays games imports neither ipywidgets nor the lab.
_LAZY = {
    "App": "widgets.app",
    "BotError": "lab.errors",
    "ClassBoard": "widgets.board",
    "Referee": "widgets.companion",
    "RuleBook": "widgets.companion",
    "ScorePad": "widgets.companion",
    "Table": "widgets.table",
    "Tutorial": "widgets.tutorial",
    "Walkthrough": "widgets.tutorial",
    "load_bots": "lab.bot_folder",
    "simulate": "lab.simulation",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"kingswidget.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
