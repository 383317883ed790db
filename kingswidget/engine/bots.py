"""Bots: any callable from a view and a source of randomness to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from kingswidget.engine import judge, words
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, one_of
from kingswidget.engine.moves import Advice
from kingswidget.engine.players import LEVELS
from kingswidget.engine.rules import explain
from kingswidget.engine.view import View, seen_in

Bot = Callable[[View, Random], Advice | str]


@dataclass(frozen=True)
class BuiltInBot:
    """Plays whichever game it is shown, at one level."""

    level: str

    def __call__(self, view: View, rng: Random) -> Advice:
        if view.turn != view.seat:
            raise InputError(f"Seat {view.seat} has no move to make. Pass the view of the seat whose turn it is.")
        if view.phase == "scored":
            return Advice(view.legal_moves[0], explain(view.rules, "next-round", words.REFUSALS[judge.ROUND_OVER.case]))
        return definition_of(view.rules).bots[self.level](seen_in(view), rng)

    def __repr__(self) -> str:
        return f"bot({self.level!r})"


def bot(level: str = "normal") -> Callable[[View, Random], Advice]:
    """A computer player: "easy", "normal" or "expert". It sees only its `View`, and gives a reason with each move."""
    return BuiltInBot(one_of("A bot's level", level, LEVELS))
