"""The score of a round, and the end of the match."""

from collections.abc import Sequence
from functools import lru_cache

from kingswidget.engine.cards import KING, Heap
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.rulebook import CARD_PENALTY
from kingswidget.words import msg

CARDS_LEFT = msg("{cards, plural, one {# card} other {# cards}} left × {each, plural, one {# point} other {# points}}")
KINGS_LEFT = msg("{cards, plural, one {# king} other {# kings}} left × {each, plural, one {# point} other {# points}}")
NONE_LEFT = msg("no cards left")
IN_THE_POT = msg("{chips, plural, one {# chip} other {# chips}} in the pot")
IN_OTHER_HANDS = msg("{cards, plural, one {# card} other {# cards}} left in other hands")
PAID = msg("{cards, plural, one {# card left, so # chip} other {# cards left, so # chips}} to the pot")
NOT_WON = msg("{cards, plural, one {# card} other {# cards}} left, and no one went out")


def score(position: KingsPosition) -> Round:
    return _scored(position.rules, position.round, position.hands, position.pot)


# This is cached because a round is scored for the new totals, and at once again for the record.
@lru_cache(maxsize=1)
def _scored(rules: KingsInTheCorner, number: int, hands: tuple[Heap, ...], pot: int) -> Round:
    return score_hands(rules, number, hands, pot)


def score_hands(rules: KingsInTheCorner, number: int, hands: Sequence[Heap], pot: int = 0) -> Round:
    """The one sum, for the table and for the score pad."""
    return add_up(number, len(hands), _winnings(hands, pot) if has_pot(rules) else _penalties(rules, hands))


def _penalties(rules: KingsInTheCorner, hands: Sequence[Heap]) -> list[Line]:
    lines = []
    for seat, hand in enumerate(hands):
        kings = tuple(card for card in hand if card.rank == KING)
        others = tuple(card for card in hand if card.rank != KING)
        for cards, left, each in (others, CARDS_LEFT, CARD_PENALTY), (kings, KINGS_LEFT, rules.king_penalty):
            if cards:
                lines.append(Line(seat, left(cards=len(cards), each=each), len(cards) * each, cards))
        if not hand:
            lines.append(Line(seat, NONE_LEFT, 0))
    return lines


def _winnings(hands: Sequence[Heap], pot: int) -> list[Line]:
    lines, left = [], sum(map(len, hands))
    for seat, hand in enumerate(hands):
        if hand:
            template = NOT_WON if all(hands) else PAID
            lines.append(Line(seat, template(cards=len(hand)), 0, hand))
        else:
            lines.append(Line(seat, IN_THE_POT(chips=pot), pot))
            lines.append(Line(seat, IN_OTHER_HANDS(cards=left), left))
    return lines


def pot_after(rules: KingsInTheCorner, passes: int) -> int:
    """The chips in the pot after the deal and so many turns with no move."""
    return rules.players + passes if has_pot(rules) else 0


def ends_match(rules: KingsInTheCorner, totals: tuple[int, ...]) -> bool:
    return max(totals) >= rules.target
