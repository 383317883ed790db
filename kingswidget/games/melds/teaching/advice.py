"""Words for a move: what it is, why to make it, and why it lost the goal."""

from collections.abc import Sequence
from functools import reduce

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Explanation, explain
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.phrases import canasta_name, card_names, group_name, placed_name, tally
from kingswidget.games.melds.play import apply
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, rank_of
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.search import follow
from kingswidget.words import Message, Words, msg, sentences

DESCRIPTIONS = {
    "draw": msg("Draw from the <stock>stock</stock>."),
    "meld": msg("<meld>Meld</meld> {first}."),
    "meld/more": msg("<meld>Meld</meld> {first}. In the same move, meld {rest}."),
    "take": msg("Take the <pile>pile</pile> with {matching}."),
    "take/more": msg("Take the <pile>pile</pile> with {matching}. In the same move, <meld>meld</meld> {rest}."),
    "take/bare": msg("Take the <pile>pile</pile> with no card from the hand."),
    "take/bare/more": msg("Take the <pile>pile</pile>, and <meld>meld</meld> {rest} in the same move."),
    "discard": msg("<discard>Discard</discard> {named}."),
    "ask": msg("Ask to <go_out>go out</go_out>."),
    "yes": msg("Say yes."),
    "no": msg("Say no."),
    "pass": msg("Pass."),
    "deal": msg("Deal the next <round>round</round>."),
}
# A plain list would not show where one meld ends, as in "three kings with a two and a joker".
ALSO = msg("{melds}, and {last}")
# By what the move sets off. The first that applies is given.
REASONS = {
    "out-concealed": msg("That goes out with a <concealed>concealed</concealed> hand."),
    "out": msg("That plays your last card, so you <go_out>go out</go_out>."),
    "open": msg("That is worth enough to open."),
    "canasta": msg("That makes {noun, a}."),
    "knee": msg("That earns your <knee>knee</knee>."),
    "foot": msg("That earns your <foot>foot</foot>."),
    "take/some": msg("You <meld>meld</meld> the <top_card>top card</top_card>, in place of a draw."),
    "take": msg("You <meld>meld</meld> the <top_card>top card</top_card>, and get the rest."),
    "freeze": msg("That freezes the <pile>pile</pile>."),
    "block": msg("That blocks the <pile>pile</pile>."),
    "meld": msg("That starts a new <meld>meld</meld>."),
    "add": msg("Your <side>side</side> has a <meld>meld</meld> to add to."),
    "discard": msg("That ends your turn."),
    "draw": msg("That starts your turn."),
    "ask": msg("You could <go_out>go out</go_out> this turn."),
    "pass": msg("That ends the <round>round</round>."),
    "yes": msg("Your partner must then <go_out>go out</go_out>."),
    "no": msg("Your partner must then keep a card."),
}
REGRETS = {
    "draw": msg("Once you draw, it is too late to take the <pile>pile</pile>."),
    "take": msg("This time you had to leave the <pile>pile</pile>, and draw."),
    "take/other": msg("You needed some of those cards for something else."),
    "discard/meld": msg("A <discard>discard</discard> ends your turn. You could still <meld>meld</meld> {better}."),
    "discard/ask": msg("A <discard>discard</discard> ends your turn. You had to ask first."),
    "discard/other": msg("{named} was the wrong card to let go."),
    "meld": msg("Those cards had to go down in some other way."),
    "meld/late": msg("Once you <meld>meld</meld>, it is too late to ask."),
    "meld/spoilt": msg("With a <wild_card>wild card</wild_card> in it, that <meld>meld</meld> cannot make {clean, a}."),
    "meld/wild": msg(
        "You needed {named} somewhere else. A <wild_card>wild card</wild_card> cannot move once it is down."
    ),
    "meld/kept": msg("You had to keep {cards} out of your <meld>melds</meld>."),
    "ask": msg("There was no need to ask this time."),
    "pass": msg("A pass ends the <round>round</round>."),
    "yes": msg("A yes makes your partner <go_out>go out</go_out>."),
    "no": msg("A no stops your partner from going out."),
}


def _group(group: Group) -> Message:
    return placed_name(group.cards, group.on) if group.on else group_name(group.cards)


def _groups(groups: Sequence[Group]) -> Words:
    return reduce(lambda melds, last: ALSO(melds=melds, last=last), map(_group, groups)) if groups else ""


def describe(_: MeldPosition, move: MeldMove) -> Message:
    first, rest = _groups(move.groups[:1]), _groups(move.groups[1:])
    case = move.verb + "/bare" * (move.verb == "take" and not move.groups[0].cards) + "/more" * bool(rest)
    matching = tally(move.groups[0].cards) if move.groups else ""
    return DESCRIPTIONS[case](first=first, matching=matching, rest=rest, named=card_names(move.cards))


def advise(position: MeldPosition, move: MeldMove) -> Explanation:
    # What a discard sets off for the next player is no reason for it.
    rules = {event.kind: event.rule for event in apply(position, move)[1] if event.seat == position.turn}
    kind = next(kind for kind in REASONS if kind in rules)
    case = f"{kind}/some" if kind == "take" and position.settings.take_limit else kind
    text = sentences(describe(position, move), REASONS[case](noun=position.settings.noun))
    return explain(position.rules, rules[kind], text, move.cards + position.discard[-1:] * (move.verb == "take"))


def regret(position: MeldPosition, slip: MeldMove, route: Sequence[MeldMove]) -> Explanation:
    case, cards = _slip(position, slip, route)
    text = REGRETS[case](
        named=card_names(cards),
        cards=tally(cards),
        better=_groups(route[0].groups),
        clean=canasta_name(position.settings, "clean"),
    )
    return Explanation(advise(position, route[0]).rule, text, cards)


def _slip(position: MeldPosition, slip: MeldMove, route: Sequence[MeldMove]) -> tuple[str, Heap]:
    """What went wrong, and the cards that it is about."""
    better = route[0].verb
    if slip.verb == "meld":
        return ("meld/late", slip.cards) if better == "ask" else _wrong_meld(position, slip, route)
    if slip.verb == better:
        return f"{better}/other", slip.cards
    return (f"discard/{better}", route[0].cards) if slip.verb == "discard" else (slip.verb, slip.cards)


def _wrong_meld(position: MeldPosition, slip: MeldMove, route: Sequence[MeldMove]) -> tuple[str, Heap]:
    groups = [group for move in route if move.verb == "meld" for group in move.groups]
    wanted = {(card.rank, group.rank) for group in groups for card in group.cards}
    astray = [
        (card, group.rank) for group in slip.groups for card in group.cards if (card.rank, group.rank) not in wanted
    ]
    finished = [event.about for event in follow(Attempt(position), route)[-1].events if event.kind == "canasta"]
    clean = {rank_of(meld) for meld in finished if WILDS.isdisjoint(meld)}
    needed = {card.rank for move in route for card in move.cards}
    if spoilers := tuple(card for card, rank in astray if card in WILDS and rank in clean):
        return "meld/spoilt", spoilers
    if wasted := tuple(card for card, _ in astray if card in WILDS and card.rank in needed):
        return "meld/wild", wasted[:1]
    return ("meld/kept", tuple(card for card, _ in astray)) if astray else ("meld", slip.cards)
