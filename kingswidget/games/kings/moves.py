"""The piles, the moves and their notation."""

from kingswidget.engine import nouns
from kingswidget.engine.cards import CARDS, UNSEEN, Card, parse_card, plain
from kingswidget.engine.errors import InputError, shown, unknown
from kingswidget.engine.moves import Move
from kingswidget.words import listed, msg

PILES = ("N", "E", "S", "W", "NE", "SE", "SW", "NW")
SIDES, CORNERS = (0, 1, 2, 3), (4, 5, 6, 7)

NO_SUCH_PILE = msg("There is no pile called {given}. The piles are {piles}.")
UNREADABLE = msg("Cannot read the move {given}. Write it like this: {example}")


class KingsMove(Move):
    """`play` has a card and a target, and `move` a source and a target. Piles are indexes into PILES."""

    __slots__ = ("card", "source", "target", "verb")
    verb: str
    card: Card
    source: int
    target: int


def _move(text: str, card: Card = UNSEEN, source: int = -1, target: int = -1) -> KingsMove:
    move = KingsMove(text)
    move.verb, move.card, move.source, move.target = text.split()[0], card, source, target
    return move


# There are only 491 moves, so each is made once.
DRAW, END, DEAL = _move("draw"), _move("end"), _move("deal")
PLAYS = {card: [_move(f"play {card} {to}", card, target=t) for t, to in enumerate(PILES)] for card in CARDS.values()}
PILE_MOVES = [
    [_move(f"move {start} {to}", source=s, target=t) for t, to in enumerate(PILES)] for s, start in enumerate(PILES)
]
_BY_TEXT: dict[str, KingsMove] = {
    move: move for moves in ([DRAW, END, DEAL], *PLAYS.values(), *PILE_MOVES) for move in moves
}
_EXAMPLES = {"draw": "draw", "play": "play 9D N", "move": "move W NE", "end": "end", "deal": "deal"}


def parse_pile(name: object) -> int:
    word = plain(name).strip()
    if word not in PILES:
        raise InputError(NO_SUCH_PILE(given=shown(name), piles=listed(PILES)))
    return PILES.index(word)


def parse(text: str) -> KingsMove:
    if move := _BY_TEXT.get(text):
        return move
    first, *rest = plain(text).split() or [""]
    match first.lower(), rest:
        case "play", [card, pile]:
            return PLAYS[parse_card(card)][parse_pile(pile)]
        case "move", [source, target]:
            return PILE_MOVES[parse_pile(source)][parse_pile(target)]
        case "draw" | "end" | "deal" as verb, []:
            return _BY_TEXT[verb]
        case verb, _ if verb in _EXAMPLES:
            raise InputError(UNREADABLE(given=shown(text), example=_EXAMPLES[verb]))
    raise unknown(nouns.MOVE, first.lower(), _EXAMPLES)
