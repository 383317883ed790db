"""Words for a move: what it is, why to make it, and why it lost the goal."""

from collections.abc import Sequence

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Explanation, explain
from kingswidget.games.kings.bots import REASONS
from kingswidget.games.kings.checks import starts_corner
from kingswidget.games.kings.moves import KingsMove
from kingswidget.games.kings.play import apply, end_draws
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.words import facts, lead_card
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.search import follow
from kingswidget.words import Words, msg

DESCRIPTIONS = {
    "play/pile": msg("Put the {card} on the {top}."),
    "play/side": msg("Put the {card} on an <empty_side>empty side</empty_side>."),
    "play/corner": msg("Put the {card} in an empty <corner>corner</corner>."),
    "move/pile": msg("Move the pile with the {card} onto the {top}."),
    "move/side": msg("Move the pile with the {card} to an <empty_side>empty side</empty_side>."),
    "move/corner": msg("Move the pile with the {card} to an empty <corner>corner</corner>."),
    "move/nothing": msg("Move a pile from an empty place."),
    "draw": msg("Draw a card from the <stock>stock</stock>."),
    "end": msg("End the turn."),
    "deal": msg("Deal the next <round>round</round>."),
}
END = msg("Now end your turn.")
END_AND_DRAW = msg("Now end your turn. You will draw a card as it ends.")
REGRETS = {
    "ended/play": msg("You ended your turn too soon. You could still play the {other}."),
    "ended/move": msg("You ended your turn too soon. The pile with the {other} could still move."),
    "played": msg("This time, you had to end your turn and leave the {card} where it was."),
    "took/play": msg("The {card} took the place that the {other} needed."),
    "took/move": msg("The {card} took the place that the pile with the {other} needed."),
    "in-the-way": msg("The {card} got in the way of your other plays."),
}


def describe(position: KingsPosition, move: KingsMove) -> Words:
    if move.target < 0:
        return DESCRIPTIONS[move.verb]
    if move.verb == "move" and not position.piles[move.source]:
        return DESCRIPTIONS["move/nothing"]
    under = position.piles[move.target]
    place = "pile" if under else "corner" if starts_corner(position, move) else "side"
    told = DESCRIPTIONS[f"{move.verb}/{place}"](card=lead_card(position, move))
    return told(top=under[-1]) if under else told


def advise(position: KingsPosition, move: KingsMove) -> Explanation:
    if move.verb == "end":
        rule, text = ("draw", END_AND_DRAW) if end_draws(position) else ("end-turn", END)
        return explain(position.rules, rule, text)
    event = apply(position, move)[1][0]
    card = lead_card(position, move)
    named = () if event.private else (card, *event.about)
    return explain(position.rules, event.rule, REASONS[event.kind](**facts(card, event.about)), named)


def regret(position: KingsPosition, slip: KingsMove, route: Sequence[KingsMove]) -> Explanation:
    card, other = lead_card(position, slip), lead_card(position, route[0])
    named: Heap
    if slip.verb == "end":
        case, named = f"ended/{route[0].verb}", (other,)
    elif route[0].verb == "end":
        case, named = "played", (card,)
    else:
        case, named = "in-the-way", (card,)
        # The first move of the route that uses the same place shows what the slip spoilt.
        for move, ahead in zip(route, follow(Attempt(position), route), strict=False):
            if move.target == slip.target:
                other = lead_card(ahead.position, move)
                if other != card:
                    case, named = f"took/{move.verb}", (card, other)
                break
    rule = advise(position, route[0]).rule
    return Explanation(rule, REGRETS[case](card=card, other=other), named)
