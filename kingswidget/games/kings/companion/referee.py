"""The referee's questions in Kings in the Corner."""

from kingswidget.companion.parts import Answers, Query, Ruling, Slot, fact
from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import explain
from kingswidget.games.kings import checks, play, words
from kingswidget.games.kings.moves import CORNERS, END, PILE_MOVES, PILES, PLAYS, SIDES, KingsMove
from kingswidget.games.kings.options import KingsInTheCorner, corners_drawn_king, has_pot
from kingswidget.games.kings.position import KingsPosition
from kingswidget.words import msg

# By the kind of event that the move would set off.
ALLOWED = {
    "build": msg(
        "The {card} goes on the {top}. It is one lower, and {red, select, yes {red goes on black} other {black goes on"
        " red}}."
    ),
    "king": msg("The {card} can start a corner."),
    "fill": msg("The {card} can go on an empty side."),
    "move-pile": msg("The whole pile can move. Its bottom card, the {card}, fits on the {top}."),
    "king-pile": msg("The pile can move to an empty corner. Its bottom card is the {card}."),
}
NO_CHIP = {
    True: msg("You made a play, so you put in no chip."),
    False: msg("You played no card and moved no pile. Put one chip in the pot."),
}
KEEPS = {
    True: msg("The {card} stays in your hand until your next turn."),
    False: msg("The {card} goes to a corner at once."),
}


def _card(rules: KingsInTheCorner, answers: Answers) -> Ruling:
    (card,), target = answers["card"], _place(answers["corner"], 0)
    return _ruling(rules, (card,), {target: answers["top"]}, PLAYS[card][target])


def _pile(rules: KingsInTheCorner, answers: Answers) -> Ruling:
    (card,), target, source = answers["bottom"], _place(answers["corner"], 0), _place(answers["from_corner"], 1)
    # The notation cannot split a pile. The nearest move is to play a card out of it.
    move = PILE_MOVES[source][target] if answers["whole"] else PLAYS[card][target]
    return _ruling(rules, (), {source: (card,), target: answers["top"]}, move)


def _place(corner: bool, which: int) -> int:
    return (CORNERS if corner else SIDES)[which]


def _no_chip(rules: KingsInTheCorner, answers: Answers) -> Ruling:
    free = not play.end_costs_chip(_position(rules, (), {})._replace(moved=answers["played"] or answers["moved"]))
    return Ruling(free, explain(rules, "pot", NO_CHIP[free]))


def _keep(rules: KingsInTheCorner, answers: Answers) -> Ruling:
    drawn = answers["drawn"]
    after, events = play.apply(_position(rules, (), {})._replace(stock=drawn), END)
    kept = after.hands[0] == drawn
    return Ruling(kept, explain(rules, events[0].rule, KEEPS[kept](card=drawn[0]), drawn))


def _position(rules: KingsInTheCorner, hand: Heap, piles: dict[int, Heap]) -> KingsPosition:
    # A pile is only the end that matters, so this is no position that `written.read` would take.
    table = tuple(piles.get(place, ()) for place in range(len(PILES)))
    return KingsPosition(rules, (hand,) * rules.players, table, (), 0, "play", 1, (0,) * rules.players)


def _ruling(rules: KingsInTheCorner, hand: Heap, piles: dict[int, Heap], move: KingsMove) -> Ruling:
    position = _position(rules, hand, piles)
    if fault := checks.check(position, move):
        return Ruling(False, words.refusal(position, move, fault))
    event = play.apply(position, move)[1][0]
    card = event.cards[0]
    text = ALLOWED[event.kind](card=card, red=card.red, top=event.about[-1] if event.about else "")
    return Ruling(True, explain(rules, event.rule, text, event.cards + event.about))


_TARGET = (
    Slot("top", msg("The card it would go on (none for an empty place)"), "cards"),
    fact("corner", msg("Is it going to a corner?")),
)
_MOVES = (
    Query(
        "card", msg("Does this card go there?"), (Slot("card", msg("The card to play"), "cards", 1), *_TARGET), _card
    ),
    Query(
        "pile",
        msg("Can this pile move?"),
        (
            Slot("bottom", msg("The bottom card of those that would move"), "cards", 1),
            fact("whole", msg("Would the whole pile move?"), True),
            fact("from_corner", msg("Is the pile in a corner now?")),
            *_TARGET,
        ),
        _pile,
    ),
)
_CHIP = Query(
    "chip",
    msg("Can I end my turn with no chip to pay?"),
    (fact("played", msg("Did you play a card from your hand?")), fact("moved", msg("Did you move a pile?"))),
    _no_chip,
)
_KEEP = Query(
    "keep", msg("Can I keep the card that I drew?"), (Slot("drawn", msg("The card that you drew"), "cards", 1),), _keep
)


def questions(rules: KingsInTheCorner) -> list[Query]:
    return [*_MOVES, *[_CHIP] * has_pot(rules), *[_KEEP] * corners_drawn_king(rules)]
