"""The score of a round, and the end of the match."""

from collections.abc import Sequence

from kingswidget.engine.cards import KING, Heap
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.engine.words import count
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.rulebook import CARD_PENALTY

LEFT = "{cards} left × {each}"
NONE_LEFT = "no cards left"


def score(position: KingsPosition) -> Round:
    return score_hands(position.rules, position.round, position.hands)


def score_hands(rules: KingsInTheCorner, number: int, hands: Sequence[Heap]) -> Round:
    """The one sum, for the table and for the score pad."""
    lines = []
    for seat, hand in enumerate(hands):
        kings = tuple(card for card in hand if card.rank == KING)
        others = tuple(card for card in hand if card.rank != KING)
        for cards, noun, each in (others, "card", CARD_PENALTY), (kings, "king", rules.king_penalty):
            if cards:
                text = LEFT.format(cards=count(len(cards), noun), each=count(each, "point"))
                lines.append(Line(seat, text, len(cards) * each, cards))
        if not hand:
            lines.append(Line(seat, NONE_LEFT, 0))
    return add_up(number, len(hands), lines)


def ends_match(rules: KingsInTheCorner, totals: tuple[int, ...]) -> bool:
    return max(totals) >= rules.target
