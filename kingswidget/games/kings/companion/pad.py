"""What the score pad counts in Kings in the Corner."""

from collections.abc import Iterator, Sequence

from kingswidget.companion.parts import Counts, PadCounter, Problem
from kingswidget.engine.cards import CARDS, DECK, SUIT_NAMES
from kingswidget.engine.scores import Round
from kingswidget.games.kings.moves import SIDES
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.rulebook import CARD_PENALTY
from kingswidget.games.kings.scoring import score_hands

KINGS, OTHERS = "left_kings", "left_others"
COUNTERS = (PadCounter(KINGS, "Kings", "Left in hand"), PadCounter(OTHERS, "Other cards", "Left in hand"))

EXTRA_KINGS = "That makes {kings} kings, but one deck has only {held}. Count them again."
EXTRA_CARDS = "That makes {cards} cards in the hands, but one deck leaves only {held} off the table. Count them again."
TWO_OUT = "Only one player can end a round with no cards. Enter the cards that the others have left."


def score(rules: KingsInTheCorner, number: int, entries: Sequence[Counts]) -> Round:
    hands = [(CARDS["KS"],) * entry[KINGS] + (CARDS["AS"],) * entry[OTHERS] for entry in entries]
    return score_hands(rules, number, hands)


def problems(_: KingsInTheCorner, entries: Sequence[Counts]) -> Iterator[Problem]:
    kings, cards = sum(entry[KINGS] for entry in entries), sum(sum(entry.values()) for entry in entries)
    if kings > len(SUIT_NAMES):
        yield Problem(EXTRA_KINGS.format(kings=kings, held=len(SUIT_NAMES)), (KINGS,))
    elif cards > len(DECK) - len(SIDES):
        yield Problem(EXTRA_CARDS.format(cards=cards, held=len(DECK) - len(SIDES)), (OTHERS,))
    if sum(not any(entry.values()) for entry in entries) > 1:
        yield Problem(TWO_OUT, (KINGS, OTHERS))


def score_table(rules: KingsInTheCorner) -> dict[str, int]:
    return {"King left": rules.king_penalty, "Any other card left": CARD_PENALTY}
