"""Scores as the table and the score pad both show them."""

from collections.abc import Sequence
from functools import partial

from kingswidget.engine.light import light_dataclass
from kingswidget.engine.rules import words_of
from kingswidget.engine.scores import Line, Round
from kingswidget.ui.scenes.blocks import Block, Box, Button, Grid
from kingswidget.ui.scenes.build import cards, text
from kingswidget.words import Words, figure, joined, msg

# A line of a score pictures at most this many cards, because a longer fan could not be read.
MOST_CARDS = 16
MOST_ROWS = 30

STANDING = msg("{side}: {points}")
THIS_ROUND, ROUND, TOTAL = msg("This round"), msg("Round"), msg("Total")
EARLIER, LATER = msg("Earlier rounds"), msg("Later rounds")


@light_dataclass
class Paging:
    pages_back: int = 0


def standing(sides: Sequence[Words], points: Sequence[int]) -> Words:
    """Such as "Ada: 12 · Bob: 3"."""
    return joined(" · ", (STANDING(side=side, points=number) for side, number in zip(sides, points, strict=True)))


def _row(line: Line) -> Box:
    return Box("line", [text(words_of(line)), text(figure(line.points))])


def sums(lines: Sequence[Line]) -> list[Block]:
    """The lines of a score, one under another. The total is left for the reader to find."""
    return [Box("side", [_row(line) for line in lines])] if lines else []


def working(played: Round, side: int) -> list[Block]:
    """One side's score, line by line."""
    items: list[Block] = []
    for line in played.lines:
        if line.side == side:
            items.append(_row(line))
            items += [cards(line.cards)] if 0 < len(line.cards) <= MOST_CARDS else []
    return [*items, Box("line sum", [text(THIS_ROUND), text(figure(played.points[side]))])]


class RoundsGrid:
    """The rounds and their total, a page at a time, so that a scene does not grow with the match."""

    def __init__(self, paging: Paging | None = None) -> None:
        self._paging = paging or Paging()

    def _pages_back(self, rounds: Sequence[Round]) -> int:
        return max(0, min(self._paging.pages_back, (len(rounds) - 1) // MOST_ROWS))

    def on_show(self, rounds: Sequence[Round]) -> Sequence[Round]:
        return rounds[: len(rounds) - self._pages_back(rounds) * MOST_ROWS][-MOST_ROWS:]

    def blocks(self, sides: Sequence[Words], rounds: Sequence[Round], totals: Sequence[int]) -> list[Block]:
        shown = self.on_show(rounds)
        rows: list[list[Words]] = [[str(each.number), *map(figure, each.points)] for each in shown]
        grid = Grid([[ROUND, *sides], *rows, [TOTAL, *map(figure, totals)]])
        turns = [
            Button(key, label, partial(self._turn_to, self._pages_back(rounds) + pages))
            for key, label, pages, end in (("earlier", EARLIER, 1, 0), ("later", LATER, -1, -1))
            if shown[end] is not rounds[end]
        ]
        return [grid, Box("actions small", turns)] if turns else [grid]

    def _turn_to(self, pages_back: int) -> None:
        self._paging.pages_back = pages_back
