"""A player who makes every play it can, in a sensible order, and says why."""

from random import Random

from kingswidget.engine.cards import KING, Card
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import explain
from kingswidget.games.kings.checks import check_build, legal_moves
from kingswidget.games.kings.moves import SIDES, KingsMove
from kingswidget.games.kings.play import apply
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.words import facts, lead_card

# By the kind of event that a move sets off, best first. An empty side is the only place for a stubborn card, so
# piles move before cards can block them, and sides are filled last.
REASONS = {
    "king": "Put the {card} in a corner. That gives you a new pile to play on.",
    "king-pile": "Move the {card} from its side to a corner. Then any card can fill that side.",
    "move-pile": "Move the pile with the {card} at the bottom onto the {top}. Then any card can fill its side.",
    "build": "Put the {card} on the {top}. It is one lower, and {colour} goes on {other}.",
    "fill": "Put the {card} on the empty side. Any card can go there.",
    "draw": "Draw a card from the stock. Each turn starts that way.",
    "end": "No card fits, and no pile can move. End your turn.",
}
FILL_AND_FOLLOW = "Put the {card} on the empty side. Then the {next} can go on it."
_PREFERENCE = list(REASONS)


def normal(position: KingsPosition, _: Random) -> Advice:
    move = min(legal_moves(position), key=lambda move: _merit(position, move))
    kind, rule = _kind(position, move)
    card = lead_card(position, move)
    under = position.piles[move.target] if move.target >= 0 else ()
    followers = _followers(position, card) if kind == "fill" else []
    template = FILL_AND_FOLLOW if followers else REASONS[kind]
    text = template.format(next=followers and followers[0].name, **facts(card, under))
    named = (card, *under[-1:]) if move.target >= 0 else ()
    return Advice(move, explain(position.rules, rule, text, named))


def _kind(position: KingsPosition, move: KingsMove) -> tuple[str, str]:
    if move.verb == "end":
        return "end", "end-turn"
    if move.verb == "draw":
        return "draw", "draw"
    event = apply(position, move)[1][0]
    return event.kind, event.rule


def _merit(position: KingsPosition, move: KingsMove) -> tuple[int, int, int]:
    kind = _kind(position, move)[0]
    run = len(_followers(position, move.card)) if kind == "fill" else 0
    return _PREFERENCE.index(kind), -run, KING - lead_card(position, move).rank


def _followers(position: KingsPosition, card: Card) -> list[Card]:
    """The run of cards in hand, and bottom cards of side piles, that could follow `card`."""
    ready = [*position.hand, *(position.piles[side][0] for side in SIDES if position.piles[side])]
    run = [card]
    while following := [other for other in ready if not check_build(other, run[-1])]:
        run.append(following[0])
    return run[1:]
