"""Cards that just reach an opening minimum, whatever the minimum and the card values are."""

from collections.abc import Iterable
from typing import NamedTuple

from kingswidget.games.melds.ranks import shape_of
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.teaching.shorthand import samples, words_in
from kingswidget.games.melds.teaching.tables import SUITS, fits

# Each step adds some cards to the meld of a rank. The plainest ladder that gets high enough is used.
_RANKS = ("Q", "J", "10", "9", "8", "6")
_LADDERS = (
    [("K", "K*3"), ("6", "6*3")],
    [("K", "K*3"), ("Q", "Q*3")],
    [
        *[("K", "K*3"), ("A", "A*3"), ("K", "JK"), ("A", "A"), ("A", "JK"), ("Q", "Q*3"), ("Q", "2")],
        *[("A", "A")] * 2,
        *[(rank, f"{rank}*3") for rank in _RANKS[1:]],
        *[(rank, rank) for rank in ("K", *_RANKS) * 3],
    ],
)


class Opening(NamedTuple):
    """Groups in shorthand, parted by commas. The first group is always kings."""

    minimum: int
    # Empty if no small hand is worth enough.
    enough: str = ""
    # A step less, which is too little. Empty if the very first meld is enough.
    short: str = ""

    @property
    def cards(self) -> str:
        return self.enough.replace(",", "")

    @property
    def slip(self) -> str:
        """A move that does not open, for a hand that also holds a 4."""
        return f"meld {self.short}" if self.short else "discard 4"


def opening_for(settings: Settings, minimum: int) -> Opening:
    for ladder in _LADDERS:
        groups: dict[str, list[str]] = {}
        for rank, cards in ladder:
            short, longer = _written(groups.values()), groups.get(rank, []) + words_in(cards)
            naturals, wilds = shape_of(samples(" ".join(longer)))
            if fits(settings, naturals, wilds) and naturals <= SUITS * settings.decks:
                groups[rank] = longer
                opening = Opening(minimum, _written(groups.values()), short)
                if settings.points(samples(opening.cards)) >= minimum:
                    return opening
    return Opening(minimum)


def first_opening(settings: Settings) -> Opening:
    """For the start of a match."""
    return opening_for(settings, settings.minimum(0, 1))


def with_top_king(groups: str) -> str:
    """The groups less the king that the pile supplies."""
    return groups.removeprefix("K ")


def _written(groups: Iterable[list[str]]) -> str:
    return ", ".join(map(" ".join, groups))
