"""What one seat can see."""

from collections.abc import Callable
from functools import cached_property

from kingswidget.engine.cards import Heap
from kingswidget.engine.moves import Move
from kingswidget.engine.position import Phase, Position
from kingswidget.engine.rules import RuleSet

Lister = Callable[[Position], tuple[Move, ...]]


class View:
    """A seat's hand and all that is public. It holds no hidden card, not even in private."""

    def __init__(self, seen: Position, seat: int, list_moves: Lister) -> None:
        self.seat = seat
        self.__seen__ = seen
        self._list_moves = list_moves

    @property
    def rules(self) -> RuleSet:
        return self.__seen__.rules

    @property
    def hand(self) -> Heap:
        return self.__seen__.hands[self.seat]

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves. There are none when it is another seat's turn."""
        return self._list_moves(self.__seen__) if self.turn == self.seat else ()

    @property
    def turn(self) -> int | None:
        return None if self.phase == "over" else self.__seen__.turn

    @property
    def phase(self) -> Phase:
        return self.__seen__.phase

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return self.__seen__.round

    @property
    def scores(self) -> tuple[int, ...]:
        return self.__seen__.scores

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.__seen__.hands))

    @property
    def stock_size(self) -> int:
        return len(self.__seen__.stock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return (self.seat, self.__seen__) == (other.seat, other.__seen__)

    def __hash__(self) -> int:
        return hash((self.seat, self.hand))

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {' '.join(self.hand)}>"


def seen_in(view: View) -> Position:
    """The masked position behind a view, which the games' own bots read."""
    return view.__seen__
