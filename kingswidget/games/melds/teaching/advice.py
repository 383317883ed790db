"""Words for a move: what it is, why to make it, and why it lost the goal."""

from collections.abc import Sequence

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Explanation, explain
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.phrases import card_names, group_name, rank_name, tally
from kingswidget.games.melds.play import apply
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS

DESCRIPTIONS = {
    "draw": "Draw from the stock.",
    "meld": "Meld {first}.",
    "meld/more": "Meld {first}. Add {rest} in the same move.",
    "take": "Take the pile with {first}.",
    "take/more": "Take the pile with {first}. Meld {rest} in the same move.",
    "take/bare": "Take the pile with no card from the hand.",
    "take/bare/more": "Take the pile, and meld {rest} in the same move.",
    "discard": "Discard {named}.",
    "ask": "Ask to go out.",
    "yes": "Say yes.",
    "no": "Say no.",
    "pass": "Pass.",
    "deal": "Deal the next round.",
}
ON = "{cards} on the {rank}s"
ALSO = ", and "
# By what the move sets off. The first that applies is given.
REASONS = {
    "out-concealed": "That goes out with a concealed hand.",
    "out": "That plays your last card, so you go out.",
    "open": "That is worth enough to open.",
    "canasta": "That makes a {noun}.",
    "knee": "That earns your knee.",
    "foot": "That earns your foot.",
    "take": "You meld the top card, and get the rest.",
    "freeze": "That freezes the pile.",
    "block": "That blocks the pile.",
    "meld": "That starts a new meld.",
    "add": "Your side has a meld to add to.",
    "discard": "That ends your turn.",
    "draw": "That starts your turn.",
    "ask": "You could go out this turn.",
    "pass": "That ends the round.",
    "yes": "Your partner must then go out.",
    "no": "Your partner must then keep a card.",
}
REGRETS = {
    "draw": "Once you draw, it is too late to take the pile.",
    "take": "Taking the pile that way left no way to do it.",
    "discard": "A discard ends your turn, and you had more to do.",
    "discard/other": "{named} was the wrong card to let go.",
    "meld": "Those cards had to go down in some other way, or stay in your hand.",
    "meld/late": "Once you meld, it is too late to ask.",
    "meld/wild": "A wild card cannot be moved once it is down. That was the wrong place for it.",
    "meld/kept": "You had to keep {cards} out of your melds.",
    "ask": "There was no need to ask this time.",
    "pass": "A pass ends the round.",
    "yes": "A yes makes your partner go out.",
    "no": "A no stops your partner from going out.",
}
INSTEAD = "{regret} Here is a way that works. {move}"


def _group(group: Group) -> str:
    return ON.format(cards=tally(group.cards), rank=rank_name(group.on)) if group.on else group_name(group.cards)


def describe(_: MeldPosition, move: MeldMove) -> str:
    first, *rest = [*map(_group, move.groups)] or [""]
    case = move.verb + "/bare" * (move.verb == "take" and not move.groups[0].cards) + "/more" * bool(rest)
    return DESCRIPTIONS[case].format(first=first, rest=ALSO.join(rest), named=card_names(move.cards))


def advise(position: MeldPosition, move: MeldMove) -> Explanation:
    # What a discard sets off for the next player is no reason for it.
    rules = {event.kind: event.rule for event in apply(position, move)[1] if event.seat == position.turn}
    kind = next(kind for kind in REASONS if kind in rules)
    text = f"{describe(position, move)} {REASONS[kind].format(noun=position.laws.noun)}"
    return explain(position.rules, rules[kind], text, move.cards + position.discard[-1:] * (move.verb == "take"))


def regret(position: MeldPosition, slip: MeldMove, route: Sequence[MeldMove]) -> Explanation:
    case, cards = _slip(slip, route)
    said = REGRETS[case].format(named=card_names(cards).capitalize(), cards=tally(cards))
    better = advise(position, route[0])
    return Explanation(better.rule, INSTEAD.format(regret=said, move=describe(position, route[0])), cards)


def _slip(slip: MeldMove, route: Sequence[MeldMove]) -> tuple[str, Heap]:
    """What went wrong, and the cards that it is about."""
    if slip.verb == route[0].verb == "discard":
        return "discard/other", slip.cards
    if slip.verb != "meld":
        return slip.verb, slip.cards
    if route[0].verb == "ask":
        return "meld/late", slip.cards
    wanted = {
        (card.rank, group.rank)
        for move in route
        if move.verb != "discard"
        for group in move.groups
        for card in group.cards
    }
    astray = tuple(card for group in slip.groups for card in group.cards if (card.rank, group.rank) not in wanted)
    if wilds := tuple(card for card in astray if card in WILDS):
        return "meld/wild", wilds
    return ("meld/kept", astray) if astray else ("meld", slip.cards)
