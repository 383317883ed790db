"""A finished round's score, line by line."""

from dataclasses import dataclass

from kingswidget.engine.cards import Heap
from kingswidget.words import Words


@dataclass(frozen=True)
class Line:
    """One line of a side's score: what it is for, and what it adds."""

    side: int
    __words__: Words
    points: int
    cards: Heap = ()

    @property
    def text(self) -> str:
        return str(self.__words__)

    def __repr__(self) -> str:
        return f"Line(side={self.side}, text={self.text!r}, points={self.points}, cards={self.cards!r})"


@dataclass(frozen=True)
class Round:
    """A finished round: its number, the points of each side, and the lines that add up to them."""

    number: int
    points: tuple[int, ...]
    lines: tuple[Line, ...]


def add_up(number: int, sides: int, lines: list[Line]) -> Round:
    points = tuple(sum(line.points for line in lines if line.side == side) for side in range(sides))
    return Round(number, points, tuple(lines))
