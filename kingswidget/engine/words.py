"""The sentences that every game shares.

Narration is in the past tense and starts with the name, so that one template serves "You" and "Ada" alike.
"""

from collections.abc import Iterable, Sequence

from kingswidget.engine.errors import listed

YOU = "You"
PLAYER = "Player {number}"
REFUSALS = {
    "match-over": "The match is over. Start a new game to play again.",
    "round-over": "This round is over. Deal the next one.",
    "round-goes-on": "This round is not over yet. Play it to the end, then deal.",
}
SCORE_LINE = "{who}: {text} = {points:,}."
SCORED = "{who} scored {points} this round. That makes {total:,} in all."
WON = "{who} won the match with {points}."
TIED = "{who} shared the win with {points} each."
OUR_RULING = {"our ruling": "The usual rules do not cover this, so we chose. Your family may play it another way."}


def count(number: int, thing: str) -> str:
    """Such as "1 card" or "1,200 points"."""
    return f"{number:,} {thing}" if abs(number) == 1 else f"{number:,} {thing}s"


def seat_names(players: int) -> list[str]:
    return [PLAYER.format(number=seat + 1) for seat in range(players)]


def side_names(names: Sequence[str], sides: int, wanted: Iterable[int]) -> str:
    """Everybody on the wanted sides, with "You" first."""
    return listed(sorted((name for side in wanted for name in names[side::sides]), key=lambda name: name != YOU))
