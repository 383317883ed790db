"""A player who makes every play it can, in a sensible order."""

from random import Random

from kingswidget.engine.cards import KING
from kingswidget.engine.moves import Advice
from kingswidget.games.kings.bots.reasons import advise, followers, kind_of
from kingswidget.games.kings.checks import legal_moves
from kingswidget.games.kings.moves import KingsMove
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.words import lead_card

# An empty side is the only place for a stubborn card, so piles move before cards can block them, and sides are
# filled last.
_BEST_FIRST = ("king", "king-pile", "move-pile", "build", "fill", "draw", "end")


def advice(position: KingsPosition, _: Random) -> Advice:
    return advise(position, choose(position))


def choose(position: KingsPosition) -> KingsMove:
    moves = legal_moves(position)
    return moves[0] if len(moves) == 1 else min(moves, key=lambda move: _merit(position, move))


def _merit(position: KingsPosition, move: KingsMove) -> tuple[int, int, int]:
    kind = kind_of(position, move)[0]
    run = len(followers(position, move.card)) if kind == "fill" else 0
    return _BEST_FIRST.index(kind), -run, KING - lead_card(position, move).rank
