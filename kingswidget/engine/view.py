"""What one seat can see."""

from functools import cached_property
from typing import Any

from kingswidget.engine import judge
from kingswidget.engine.cards import Heap
from kingswidget.engine.definition import AnyDefinition, Position
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import RuleSet


class View:
    """A seat's hand and all that is public. It holds no hidden card, not even in private."""

    def __init__(self, definition: AnyDefinition, position: Position, seat: int) -> None:
        self.seat = seat
        self._definition = definition
        self._seen: Any = definition.mask(position, seat)
        self._position: Position = self._seen

    @property
    def rules(self) -> RuleSet:
        return self._position.rules

    @property
    def hand(self) -> Heap:
        return self._position.hands[self.seat]

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves. There are none when it is another seat's turn."""
        return judge.legal_moves(self._definition, self._seen) if self.turn == self.seat else ()

    @property
    def turn(self) -> int | None:
        return None if self.phase == "over" else self._position.turn

    @property
    def phase(self) -> str:
        return self._position.phase

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self._position.round

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.scores

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self._position.hands))

    @property
    def stock_size(self) -> int:
        return len(self._position.stock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return (self.seat, self._position) == (other.seat, other._position)

    def __hash__(self) -> int:
        return hash((self.seat, self.hand))

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {' '.join(self.hand)}>"
