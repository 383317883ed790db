"""Where the cards are, and what a seat sees of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kingswidget.engine.cards import Cards, Heap, as_cards, face_down
from kingswidget.engine.position import Phase
from kingswidget.engine.seats import hands_seen_by
from kingswidget.engine.view import View
from kingswidget.games.kings.moves import CORNERS, PILES, SIDES
from kingswidget.games.kings.options import KingsInTheCorner


class KingsPosition(NamedTuple):
    rules: KingsInTheCorner
    hands: tuple[Heap, ...]
    piles: tuple[Heap, ...]
    stock: Heap
    turn: int
    phase: Phase
    round: int
    scores: tuple[int, ...]
    # Whether this turn has had a draw, and a move.
    drew: bool = False
    moved: bool = False
    # How many turns in a row have had neither.
    idle: int = 0
    # The chips put in at the deal and for turns with no move. The score adds those for the cards left.
    pot: int = 0

    @property
    def hand(self) -> Heap:
        return self.hands[self.turn]

    def is_out(self, seat: int) -> bool:
        return not self.hands[seat]


position_of: Callable[[tuple[object, ...]], KingsPosition] = partial(tuple.__new__, KingsPosition)
"""A position from all its fields in order. Every move makes one, and this is four times as fast as `_replace`."""


def layout(piles: tuple[Heap, ...]) -> tuple[Heap, ...]:
    """The piles as a search need know them: only their ends matter, and one side or corner is as good as another."""
    sides = sorted([piles[side][:1] + piles[side][-1:] for side in SIDES])
    return *sides, *sorted([piles[corner][-1:] for corner in CORNERS])


def mask(position: KingsPosition, seat: int | None) -> KingsPosition:
    rules, _, piles, stock, turn, phase, number, scores, drew, moved, idle, pot = position
    hands, stock = hands_seen_by(position, seat), face_down(stock)
    return position_of((rules, hands, piles, stock, turn, phase, number, scores, drew, moved, idle, pot))


def rearranged(
    position: KingsPosition, hands: tuple[Heap, ...], stock: Heap, turn: int, scores: tuple[int, ...]
) -> KingsPosition:
    return position._replace(hands=hands, stock=stock, turn=turn, scores=scores)


class KingsView(View):
    __seen__: KingsPosition

    @property
    def piles(self) -> dict[str, Cards]:
        """Each pile by name, from its bottom card to its top card."""
        return dict(zip(PILES, map(as_cards, self.__seen__.piles), strict=True))

    @property
    def pot(self) -> int:
        """How many chips are in the pot, before any for the cards left. It is 0 unless `scoring` is "chips"."""
        return self.__seen__.pot
