"""Bots: any callable from a view and a source of randomness to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from kingswidget.engine import judge, words
from kingswidget.engine.cards import CARDS
from kingswidget.engine.definition import AnyDefinition, definition_of
from kingswidget.engine.errors import InputError, one_of
from kingswidget.engine.moves import Advice
from kingswidget.engine.players import LEVELS
from kingswidget.engine.position import Position
from kingswidget.engine.rules import RuleSet, explain, rules_by_id
from kingswidget.engine.view import View, seen_in

Bot = Callable[[View, Random], Advice | str]


def levels_of(rules: RuleSet) -> tuple[str, ...]:
    """The levels at which a game's computer really differs, the weakest first. With no bots it has only the weakest."""
    return tuple(filter(definition_of(rules).bots.__contains__, LEVELS)) or LEVELS[:1]


def chooser(definition: AnyDefinition, level: str) -> Callable[[Position, Random], Advice]:
    """The game's bot of that level, or else of the nearest. Of two that are as near, it is the weaker."""
    bots = definition.bots
    if level in bots:
        return bots[level]
    nearest = sorted(LEVELS, key=lambda each: abs(LEVELS.index(each) - LEVELS.index(level)))
    return next((bots[each] for each in nearest if each in bots), _any_legal_move)


def _any_legal_move(seen: Position, rng: Random) -> Advice:
    """It cites the rule whose id is the move's first word, or else the first rule in the book."""
    move, book = rng.choice(judge.legal_moves_in(seen)), rules_by_id(seen.rules)
    verb, *rest = move.split()
    said = words.ALLOWED_MOVE(move=definition_of(seen.rules).describe(move))
    cards = tuple(CARDS[word] for word in rest if word in CARDS)
    return Advice(move, explain(seen.rules, verb if verb in book else next(iter(book)), said, cards))


@dataclass(frozen=True)
class BuiltInBot:
    """Plays whichever game it is shown, at one level."""

    level: str

    def __call__(self, view: View, rng: Random) -> Advice:
        seen = seen_in(view)
        if seen.turn != view.seat or seen.phase == "over":
            raise InputError(f"Seat {view.seat} has no move to make. Pass the view of the seat whose turn it is.")
        if seen.phase == "scored":
            return Advice(view.legal_moves[0], explain(view.rules, "next-round", words.REFUSALS[judge.ROUND_OVER.case]))
        return chooser(definition_of(seen.rules), self.level)(seen, rng)

    def __repr__(self) -> str:
        return f"bot({self.level!r})"


def bot(level: str = "normal") -> Callable[[View, Random], Advice]:
    """A computer player: "easy", "normal" or "expert". It sees only its `View`, and gives a reason with each move."""
    return BuiltInBot(one_of("A bot's level", level, LEVELS))
