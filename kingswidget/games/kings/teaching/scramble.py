"""Hands that can go out. A turn is played with the whole deck in hand, and the cards that it used become the hand."""

from kingswidget.engine.cards import DECK, Card
from kingswidget.games.kings.checks import check_build, check_card, plays
from kingswidget.games.kings.moves import CORNERS, PILES, PLAYS, SIDES, KingsMove
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.play import apply
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.teaching.tables import table
from kingswidget.games.kings.written import read
from kingswidget.teaching.chance import Chance

# The engine's answers, asked once. Sets are only ever asked for membership, as their order differs between runs.
_GOES_ON = {top: [card for card in DECK if not check_build(card, top)] for top in DECK}
_TAKES = {card: {top for top in DECK if not check_build(card, top)} for card in DECK}
_STARTS_CORNER = [card for card in DECK if not check_card(card, (), CORNERS[0])]


def scramble(rules: KingsInTheCorner, chance: Chance, cards: int, gaps: int = 0) -> KingsPosition:
    """A table on which seat 0 can play all of its `cards`, by a turn that fills at least `gaps` empty sides."""
    while True:
        deck = chance.mixed(DECK)
        piles = tuple((deck.pop(),) if place in SIDES else () for place in range(len(PILES)))
        position = KingsPosition(rules, (tuple(deck),), piles, (), 0, "play", 1, (0,))
        for _ in range(2 + chance.below(4)):
            position = apply(position, _choose(position, chance, _onto_piles(position), eager=False))[0]
        layout = " / ".join(map(" ".join, position.piles))
        tops = [pile[-1] for pile in position.piles if pile]
        hand: list[Card] = []
        owed = gaps
        while len(hand) < cards and owed <= cards - len(hand):
            if shifts := sorted(plays(position._replace(hands=((),)))):
                move = chance.pick(shifts)
            else:
                fills = _onto_gap(position, [*tops, *hand])
                owed -= bool(fills)
                move = _choose(position, chance, fills or _onto_piles(position), eager=owed > 0)
                hand.append(move.card)
            position = apply(position, move)[0]
        if owed <= 0:
            return read(rules, table(rules, " ".join(hand), layout), 0)


def _onto_piles(position: KingsPosition) -> list[KingsMove]:
    piles, held = position.piles, set(position.hand)
    moves = [PLAYS[card][place] for place, pile in enumerate(piles) if pile for card in _GOES_ON[pile[-1]]]
    for corner in [corner for corner in CORNERS if not piles[corner]][:1]:
        moves += [PLAYS[card][corner] for card in _STARTS_CORNER]
    return [move for move in moves if move.card in held]


def _onto_gap(position: KingsPosition, tops: list[Card]) -> list[KingsMove]:
    """Fills by cards that have had no other place all turn, so that the empty side was needed."""
    gaps = [side for side in SIDES if not position.piles[side]][:1]
    placed = {*_STARTS_CORNER, *(card for top in tops for card in _GOES_ON[top])}
    return [PLAYS[card][gap] for gap in gaps for card in position.hand if card not in placed]


def _choose(position: KingsPosition, chance: Chance, moves: list[KingsMove], eager: bool) -> KingsMove:
    """Any of the moves, or if `eager` one that lets a pile move next."""
    wanted = {top for side in SIDES for bottom in position.piles[side][:1] for top in _TAKES[bottom]}
    return chance.pick([move for move in moves if eager and move.card in wanted] or moves)
