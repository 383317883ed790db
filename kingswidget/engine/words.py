"""The sentences that every game shares, and what they call the players."""

from collections.abc import Iterable, Sequence

from kingswidget.words import Message, Words, capital, listed, msg

YOU = msg("{form, select, kind {you} inline {you} owner {your} other {You}}")
"""What sentences call the person who reads them. A `select` on it gives "you", and on a list with it, "you_all"."""
PLAYER = msg("Player {number}")
REFUSALS = {
    "match-over": msg("<match>The match</match> is over. Start a new game to play again."),
    "round-over": msg("This <round>round</round> is over. Deal the next one."),
    "round-goes-on": msg("This <round>round</round> is not over yet. Play it to the end, then deal."),
}
NOT_YOUR_TURN = msg("It is another player's turn.")
SCORE_LINE = msg("{who}: {text} = {points}.")
SCORED = msg(
    "{who} scored {points, plural, one {# point} other {# points}} this <round>round</round>. "
    "That makes {total} in all."
)
WON = msg("{who} won <match>the match</match> with {points, plural, one {# point} other {# points}}.")
TIED = msg("{who} shared the win with {points, plural, one {# point} other {# points}} each.")
PILE_LABEL = msg("{pile}: {size}")
ALLOWED_MOVE = msg("The rules allow this move: {move}.")
NO_POSITIONS = "{game} has no written positions. Start from a deal, and use save to keep a game."


def seat_names(players: int) -> list[Words]:
    return [PLAYER(number=seat + 1) for seat in range(players)]


def side_names(names: Sequence[Words], sides: int, wanted: Iterable[int]) -> Message:
    """Everybody on the wanted sides, with the reader first."""
    everybody = [name for side in wanted for name in names[side::sides]]
    return listed(sorted(everybody, key=lambda name: name != YOU))


def each_side(names: Sequence[Words], sides: int) -> list[Words]:
    return [side_names(names, sides, [side]) for side in range(sides)]


def pile_label(name: Words, size: int) -> Message:
    return PILE_LABEL(pile=capital(name), size=size)
