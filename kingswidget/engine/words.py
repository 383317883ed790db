"""The sentences that every game shares.

Narration is in the past tense and starts with the name, so that one template serves "You" and "Ada" alike.
"""

from collections.abc import Iterable, Sequence

from kingswidget.engine.errors import listed


class Reader(str):
    """What sentences call the person who reads them. It comes first in a list of names."""

    __slots__ = ()


YOU: str = Reader("You")
PLAYER = "Player {number}"
REFUSALS = {
    "match-over": "The match is over. Start a new game to play again.",
    "round-over": "This round is over. Deal the next one.",
    "round-goes-on": "This round is not over yet. Play it to the end, then deal.",
}
NOT_YOUR_TURN = "It is another player's turn."
SCORE_LINE = "{who}: {text} = {points:,}."
SCORED = "{who} scored {points} this round. That makes {total:,} in all."
WON = "{who} won the match with {points}."
TIED = "{who} shared the win with {points} each."
PILE_LABEL = "{pile}: {size}"
ALLOWED_MOVE = "The rules allow this move: {move}."
NO_POSITIONS = "{game} has no written positions. Start from a deal, and use save to keep a game."
LONG_MATCH = "A match to {points} will take a very long time. Expect more than {rounds} rounds."
OUR_RULING = {"our ruling": "The usual rules do not cover this, so we chose. Your family may play it another way."}
OURS = {True: " (our ruling)", False: ""}
"""What follows a sentence of the rule book, by whether it is our ruling."""

PLURAL = "{term}s"
# A bare "match" is as often a verb, as in "cards that match".
SPELLINGS = {"match": ("the match",)}


def spellings(term: str) -> tuple[str, ...]:
    """The lower-case forms in which a glossary term is linked in a sentence."""
    return SPELLINGS.get(term) or (term, PLURAL.format(term=term))


def count(number: int, thing: str) -> str:
    """Such as "1 card" or "1,200 points"."""
    return f"{number:,} {thing}" if abs(number) == 1 else f"{number:,} {thing}s"


def capital(text: str) -> str:
    """For a sentence that starts with one of its parts."""
    return text[:1].upper() + text[1:]


def before_stop(name: str) -> str:
    """For a name that ends a sentence, so that "Bob Jr." gets one full stop and not two."""
    return name.removesuffix(".")


def seat_names(players: int) -> list[str]:
    return [PLAYER.format(number=seat + 1) for seat in range(players)]


def side_names(names: Sequence[str], sides: int, wanted: Iterable[int]) -> str:
    """Everybody on the wanted sides, with the reader first."""
    everybody = [name for side in wanted for name in names[side::sides]]
    return listed(sorted(everybody, key=lambda name: not isinstance(name, Reader)))


def each_side(names: Sequence[str], sides: int) -> list[str]:
    return [side_names(names, sides, [side]) for side in range(sides)]


def pile_label(name: str, size: int) -> str:
    return PILE_LABEL.format(pile=capital(name), size=size)
