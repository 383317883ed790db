"""The three levels. They only choose: whether a move is allowed is always left to the checks."""

from kingswidget.games.melds.bots import easy, expert, normal

LEVELS = {"easy": easy.advice, "normal": normal.advice, "expert": expert.advice}
