"""The rules of play. Each check returns the first fault that a person would notice, or None."""

from kingswidget.engine.cards import ACE, DECK, KING, Card, Heap
from kingswidget.engine.rules import Fault
from kingswidget.games.kings.moves import CORNERS, DRAW, END, PILE_MOVES, PILES, PLAYS, SIDES, KingsMove
from kingswidget.games.kings.position import KingsPosition

DRAW_FIRST = Fault("draw", "draw-first")
DRAWN_ALREADY = Fault("draw", "drawn-already")
STOCK_EMPTY = Fault("draw", "stock-empty")
DRAW_LATER = Fault("draw", "draw-later")
NOT_IN_HAND = Fault("turn", "not-in-hand")
PART_OF_PILE = Fault("move-pile", "part-of-pile")
ON_ACE = Fault("ace-low", "on-ace")
WRONG_RANK = Fault("build-down", "wrong-rank")
SAME_COLOUR = Fault("build-colour", "same-colour")
NOT_A_KING = Fault("king-corner", "not-a-king")
NO_PILE = Fault("move-pile", "no-pile")
ONTO_ITSELF = Fault("move-pile", "onto-itself")
CORNER_STAYS = Fault("corner-stays", "corner-stays")
TO_EMPTY_SIDE = Fault("no-empty-move", "to-empty-side")
KING_LEFT = Fault("end-turn", "king-left")
PLAY_LEFT = Fault("end-turn", "play-left")

# A pile fits wherever its bottom card would, but the rule to learn is the one about piles.
_AS_A_PILE = {
    ON_ACE: ON_ACE,
    WRONG_RANK: Fault("move-pile", "pile-wrong-rank"),
    SAME_COLOUR: Fault("move-pile", "pile-same-colour"),
    NOT_A_KING: Fault("king-pile", "pile-not-a-king"),
}


def check_build(card: Card, top: Card) -> Fault | None:
    if top.rank == ACE:
        return ON_ACE
    if card.rank != top.rank - 1:
        return WRONG_RANK
    if card.red == top.red:
        return SAME_COLOUR
    return None


def check_card(card: Card, pile: Heap, target: int) -> Fault | None:
    """May this card go on this pile?"""
    if pile:
        return check_build(card, pile[-1])
    return NOT_A_KING if target in CORNERS and card.rank != KING else None


def check_pile_move(piles: tuple[Heap, ...], source: int, target: int) -> Fault | None:
    if not piles[source]:
        return NO_PILE
    if source in CORNERS:
        return CORNER_STAYS
    if source == target:
        return ONTO_ITSELF
    if not piles[target] and target in SIDES:
        return TO_EMPTY_SIDE
    fault = check_card(piles[source][0], piles[target], target)
    return fault and _AS_A_PILE[fault]


def check_draw(position: KingsPosition) -> Fault | None:
    if position.phase == "draw":
        return None
    if position.drew:
        return DRAWN_ALREADY
    return DRAW_LATER if position.stock else STOCK_EMPTY


def check_end(position: KingsPosition) -> Fault | None:
    must_play = position.rules.must_play
    if must_play == "nothing" or not owed(position):
        return None
    return KING_LEFT if must_play == "kings" else PLAY_LEFT


def check(position: KingsPosition, move: KingsMove) -> Fault | None:
    if move.verb == "draw":
        return check_draw(position)
    if position.phase == "draw":
        return DRAW_FIRST
    if move.verb == "end":
        return check_end(position)
    if move.verb == "move":
        return check_pile_move(position.piles, move.source, move.target)
    if move.card not in position.hands[position.turn]:
        return PART_OF_PILE if any(move.card in pile for pile in position.piles) else NOT_IN_HAND
    return check_card(move.card, position.piles[move.target], move.target)


# What the checks allow on each top card and on each empty pile, so that listing the moves need not try every card.
FIT_ON_TOP = {top: frozenset(card for card in DECK if not check_build(card, top)) for top in DECK}
_FIT_ON_EMPTY = [frozenset(card for card in DECK if not check_card(card, (), target)) for target in range(len(PILES))]


def plays(position: KingsPosition) -> list[KingsMove]:
    """Every card that can be played and every pile that can be moved, once the draw is done."""
    piles, hand = position.piles, position.hands[position.turn]
    bottoms = {}
    for side in SIDES:
        if pile := piles[side]:
            bottoms[pile[0]] = side
    movable = {*hand, *bottoms}

    found = []
    for target, pile in enumerate(piles):
        fitting = FIT_ON_TOP[pile[-1]] if pile else _FIT_ON_EMPTY[target]
        if fitting.isdisjoint(movable):
            continue
        for card in hand:
            if card in fitting:
                found.append(PLAYS[card][target])
        # Every card fits an empty side, but no pile may move there.
        for card in bottoms if pile or target not in SIDES else ():
            if card in fitting and not check_pile_move(piles, bottoms[card], target):
                found.append(PILE_MOVES[bottoms[card]][target])
    return found


def starts_corner(position: KingsPosition, move: KingsMove) -> bool:
    return move.target in CORNERS and not position.piles[move.target]


def owed(position: KingsPosition) -> list[KingsMove]:
    """The plays that the house rules demand before the turn may end."""
    match position.rules.must_play:
        case "everything":
            return plays(position)
        case "kings":
            return [move for move in plays(position) if starts_corner(position, move)]
    return []


def legal_moves(position: KingsPosition) -> tuple[KingsMove, ...]:
    if not check_draw(position):
        return (DRAW,)
    return tuple(plays(position)) if check_end(position) else (*plays(position), END)
