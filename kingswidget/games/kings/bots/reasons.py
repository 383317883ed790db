"""The reasons that come with a move."""

from collections.abc import Mapping

from kingswidget.engine.cards import Card
from kingswidget.engine.deferred import deferred
from kingswidget.engine.moves import Advice, Ground
from kingswidget.engine.rules import explain
from kingswidget.games.kings.checks import FIT_ON_TOP, check_build
from kingswidget.games.kings.moves import END, SIDES, KingsMove
from kingswidget.games.kings.play import end_costs_chip, kind_of_play
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.words import facts, lead_card
from kingswidget.words import Words, joined, msg

# By the kind of event that a move sets off.
REASONS = {
    "king": msg("Put the {card} in a <corner>corner</corner>. That gives you a new pile to play on."),
    "king-pile": msg("Move the {card} from its side to a <corner>corner</corner>. Then any card can fill that side."),
    "move-pile": msg("Move the pile with the {card} at the bottom onto the {top}. Then any card can fill its side."),
    "build": msg(
        "Put the {card} on the {top}. "
        "It is one lower, and {red, select, yes {red goes on black} other {black goes on red}}."
    ),
    "fill": msg("Put the {card} on the <empty_side>empty side</empty_side>. Any card can go there."),
    "draw": msg("Draw a card from the <stock>stock</stock>. Each turn starts that way."),
    "end": msg("No card fits, and no pile can move. End your turn."),
}
FILL_AND_FOLLOW = msg("Put the {card} on the <empty_side>empty side</empty_side>. Then the {next} can go on it.")
NO_CARD_FITS = msg("No card in your hand fits. End your turn.")
WAY_OUT = msg("You can go out this turn!")

KEEP_BACK = msg("End your turn, and keep {cards, plural, one {a card} other {some cards}} back.")
KEPT = {
    "blocks": msg("No one else can play on the {top}, so your {card} can wait."),
    "follows": msg("Your {card} can go on your {next} later."),
    "helps": msg("If you play the {card}, the next player might play on it."),
}
PAYS_CHIP = msg("It costs a <chip>chip</chip>, but you may win that back with the <pot>pot</pot>.")
_MOST_KEPT_NAMED = 2


def kind_of(position: KingsPosition, move: KingsMove) -> tuple[str, str]:
    """The key of a move's reason, and the id of its rule."""
    if move.verb == "end":
        return "end", "end-turn"
    if move.verb == "draw":
        return "draw", "draw"
    return kind_of_play(move, position.piles[move.target])


def followers(position: KingsPosition, card: Card) -> list[Card]:
    """The run of cards in hand, and bottom cards of side piles, that could follow `card`."""
    ready = [*position.hand, *(position.piles[side][0] for side in SIDES if position.piles[side])]
    run = [card]
    while following := next(filter(FIT_ON_TOP[run[-1]].__contains__, ready), None):
        run.append(following)
    return run[1:]


def advise(position: KingsPosition, move: KingsMove, going_out: bool = False) -> Advice:
    return deferred(Advice, lambda: _worded(position, move, going_out), move=move)


def _worded(position: KingsPosition, move: KingsMove, going_out: bool) -> Advice:
    kind, rule = kind_of(position, move)
    card = lead_card(position, move)
    under = position.piles[move.target] if move.target >= 0 else ()
    run = followers(position, card) if kind == "fill" else []
    template = FILL_AND_FOLLOW if run else REASONS[kind]
    said = facts(card, under) | {"next": run[0] if run else ""}
    text = joined(" ", [template(**said), WAY_OUT if going_out else ""])
    grounds: tuple[Ground, ...] = (("way-out" if going_out else "fill-and-follow" if run else kind, said),)
    named = (card, *under[-1:]) if move.target >= 0 else ()
    return Advice(move, explain(position.rules, rule, text, named), grounds)


def _price(position: KingsPosition) -> list[Words]:
    """What waiting costs. The chip only goes to the round's winner, and the player who waits wins more often."""
    return [PAYS_CHIP] * end_costs_chip(position)


def advise_keeping(position: KingsPosition, kept: Mapping[KingsMove, str]) -> Advice:
    """End the turn with plays left. `kept` gives each of those plays its key in KEPT."""
    grounds: dict[Card, Ground] = {}
    for move, why in kept.items():
        above = next((card for card in position.hand if not check_build(move.card, card)), "")
        grounds[move.card] = why, facts(move.card, position.piles[move.target]) | {"next": above}
    named = tuple(grounds)[:_MOST_KEPT_NAMED]
    given = [grounds[card] for card in named]
    opening = KEEP_BACK(cards=len(grounds))
    text = joined(" ", [opening, *(KEPT[why](**said) for why, said in given), *_price(position)])
    return Advice(END, explain(position.rules, "end-turn", text, named), (("keep-back", {}), *given))
