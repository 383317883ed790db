"""What the score pad counts in Kings in the Corner with chips.

A family that has chips types the winner's pot. One that has none counts the cards left and the turns with no play.
"""

from collections.abc import Iterator, Sequence

from kingswidget.companion.parts import Counts, PadCounter, Problem
from kingswidget.engine.cards import CARDS
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.games.kings.companion.pad import EXTRA_CARDS, MOST_IN_HANDS, TWO_OUT
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.scoring import pot_after, score_hands
from kingswidget.words import (
    Words,
    msg,
)

WON, LEFT, PASSES = "pot_won", "left_cards", "passes"
THE_POT = msg("The pot")
COUNTERS = (
    PadCounter(WON, msg("Chips won"), THE_POT, sign=1, in_place_of=(LEFT, PASSES), preferred=True),
    PadCounter(LEFT, msg("Cards left"), THE_POT),
    PadCounter(PASSES, msg("Turns with no play"), THE_POT),
)
SCORE_TABLE: dict[Words, int] = {
    msg("Pot: each player, at the deal"): 1,
    msg("Pot: each turn with no play"): 1,
    msg("Pot: each card left"): 1,
}

WHOLE_POT = msg("the whole pot")
NOTHING = msg("Type the chips won by the player who went out, or count the cards that the others have left.")
TWO_WON = msg("Only the player who went out wins chips. Clear the others.")
BOTH_WAYS = msg("You typed the chips won and counted too. Clear one of them.")
TOO_FEW = msg("The pot has at least {least} chips, with those for the deal and the cards left. Count it again.")


def score(rules: KingsInTheCorner, number: int, entries: Sequence[Counts]) -> Round:
    typed = [Line(side, WHOLE_POT, entry[WON]) for side, entry in enumerate(entries) if entry[WON]]
    # Until the others' cards are entered, several sides seem to have gone out.
    if typed or _without_cards(entries) > 1:
        return add_up(number, len(entries), typed)
    hands = [(CARDS["AS"],) * entry[LEFT] for entry in entries]
    return score_hands(rules, number, hands, pot_after(rules, sum(entry[PASSES] for entry in entries)))


def problems(rules: KingsInTheCorner, entries: Sequence[Counts]) -> Iterator[Problem]:
    won, left, passes = (sum(entry[id] for entry in entries) for id in (WON, LEFT, PASSES))
    least = pot_after(rules, passes=0) + rules.players - 1
    if not (won or left or passes):
        yield Problem(NOTHING, (WON, LEFT))
    elif won and (left or passes):
        yield Problem(BOTH_WAYS, (WON, LEFT, PASSES))
    elif sum(bool(entry[WON]) for entry in entries) > 1:
        yield Problem(TWO_WON, (WON,))
    elif 0 < won < least:
        yield Problem(TOO_FEW(least=least), (WON,))
    elif left > MOST_IN_HANDS:
        yield Problem(EXTRA_CARDS(cards=left, held=MOST_IN_HANDS), (LEFT,))
    elif not won and _without_cards(entries) > 1:
        yield Problem(TWO_OUT, (LEFT,))


def _without_cards(entries: Sequence[Counts]) -> int:
    return sum(not entry[LEFT] for entry in entries)
