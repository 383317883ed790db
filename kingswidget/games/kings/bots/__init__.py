"""The three levels. They only choose: whether a move is allowed is always left to the checks."""

from kingswidget.games.kings.bots import easy, expert, normal
from kingswidget.games.kings.bots.reasons import REASONS

__all__ = ["LEVELS", "REASONS"]

LEVELS = {"easy": easy.advice, "normal": normal.advice, "expert": expert.advice}
