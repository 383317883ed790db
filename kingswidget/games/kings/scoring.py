"""The score of a round, and the end of the match."""

from kingswidget.engine.cards import KING
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.engine.words import count
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.rulebook import CARD_PENALTY

LEFT = "{cards} left × {each}"
NONE_LEFT = "no cards left"


def score(position: KingsPosition) -> Round:
    lines = []
    for seat, hand in enumerate(position.hands):
        kings = tuple(card for card in hand if card.rank == KING)
        others = tuple(card for card in hand if card.rank != KING)
        for cards, noun, each in (others, "card", CARD_PENALTY), (kings, "king", position.rules.king_penalty):
            if cards:
                text = LEFT.format(cards=count(len(cards), noun), each=count(each, "point"))
                lines.append(Line(seat, text, len(cards) * each, cards))
        if not hand:
            lines.append(Line(seat, NONE_LEFT, 0))
    return add_up(position.round, len(position.hands), lines)


def ends_match(rules: KingsInTheCorner, totals: tuple[int, ...]) -> bool:
    return max(totals) >= rules.target
