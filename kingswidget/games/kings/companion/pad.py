"""What the score pad counts in Kings in the Corner."""

from collections.abc import Iterator, Sequence

from kingswidget.companion.parts import Counts, PadCounter, Problem
from kingswidget.engine.cards import CARDS, DECK, SUIT_NAMES
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.games.kings.moves import SIDES
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.rulebook import CARD_PENALTY
from kingswidget.games.kings.scoring import score_hands
from kingswidget.words import (
    Words,
    msg,
)

KINGS, OTHERS, POINTS = "left_kings", "left_others", "left_points"
LEFT = msg("Left in hand")
COUNTERS = (
    PadCounter(POINTS, msg("Points left"), LEFT, sign=1, in_place_of=(KINGS, OTHERS)),
    PadCounter(KINGS, msg("Kings", "cards to count"), LEFT),
    PadCounter(OTHERS, msg("Other cards"), LEFT),
)
MOST_IN_HANDS = len(DECK) - len(SIDES)

EXTRA_KINGS = msg("That makes {kings} kings, but one deck has only {held}. Count them again.")
EXTRA_CARDS = msg(
    "That makes {cards} cards in the hands, but one deck leaves only {held} off the table. Count them again."
)
EXTRA_POINTS = msg("That makes {points} points left, but one deck has only {held}. Add them up again.")
LEFT_TOTAL = msg("cards left")
TWO_OUT = msg("Only one player can end a round with no cards. Enter the cards that the others have left.")


def score(rules: KingsInTheCorner, number: int, entries: Sequence[Counts]) -> Round:
    hands = [(CARDS["KS"],) * entry[KINGS] + (CARDS["AS"],) * entry[OTHERS] for entry in entries]
    counted = [line for line in score_hands(rules, number, hands).lines if line.cards or not entries[line.side][POINTS]]
    typed = [Line(side, LEFT_TOTAL, entry[POINTS]) for side, entry in enumerate(entries) if entry[POINTS]]
    return add_up(number, len(entries), counted + typed)


def problems(rules: KingsInTheCorner, entries: Sequence[Counts]) -> Iterator[Problem]:
    kings, others, points = (sum(entry[id] for entry in entries) for id in (KINGS, OTHERS, POINTS))
    in_deck = len(SUIT_NAMES) * rules.king_penalty + (len(DECK) - len(SUIT_NAMES)) * CARD_PENALTY
    if kings > len(SUIT_NAMES):
        yield Problem(EXTRA_KINGS(kings=kings, held=len(SUIT_NAMES)), (KINGS,))
    elif kings + others > MOST_IN_HANDS:
        yield Problem(EXTRA_CARDS(cards=kings + others, held=MOST_IN_HANDS), (OTHERS,))
    elif points > in_deck:
        yield Problem(EXTRA_POINTS(points=points, held=in_deck), (POINTS,))
    if sum(not any(entry[counter.id] for counter in COUNTERS) for entry in entries) > 1:
        yield Problem(TWO_OUT, (KINGS, OTHERS, POINTS))


def score_table(rules: KingsInTheCorner) -> dict[Words, int]:
    return {msg("King left"): rules.king_penalty, msg("Any other card left"): CARD_PENALTY}
