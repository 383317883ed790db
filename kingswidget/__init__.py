"""A card table for Jupyter that explains every rule as you play."""

# This registers our games, which takes only their rule sets.
from kingswidget import games as games
from kingswidget.engine.on_demand import on_first_use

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

with on_first_use(globals()):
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
    from kingswidget.lab.bot_folder import load_bots
    from kingswidget.lab.errors import BotError
    from kingswidget.lab.simulation import simulate
    from kingswidget.teaching.course import course
    from kingswidget.teaching.course_files import load_course
    from kingswidget.teaching.lesson import Lesson
    from kingswidget.teaching.notebooks import load_work
    from kingswidget.widgets.app import App
    from kingswidget.widgets.board import ClassBoard
    from kingswidget.widgets.companion import Referee, RuleBook, ScorePad
    from kingswidget.widgets.table import Table
    from kingswidget.widgets.tutorial import Tutorial, Walkthrough


def __dir__() -> list[str]:
    return __all__
