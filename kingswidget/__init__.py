"""A card table for Jupyter that explains every rule as you play."""

from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game, load
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.rules import Explanation, IllegalMoveError, Rule
from kingswidget.engine.step import Step
from kingswidget.engine.view import View
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.teaching.course import course

__all__ = [
    "Advice",
    "Canasta",
    "Explanation",
    "Game",
    "HandKneeFoot",
    "IllegalMoveError",
    "KingsInTheCorner",
    "Move",
    "Rule",
    "Step",
    "View",
    "bot",
    "course",
    "load",
]
