"""What a game gives for its rule card: the order of its rules, and pictures of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.written import Written
from kingswidget.words import (
    Words,
)


class Figure(NamedTuple):
    """Heaps of cards, in rows. An empty heap is an empty place."""

    caption: Words
    rows: Sequence[Sequence[Heap]]
    # For a picture of a move, these give the cards that are played onto, if any, and whether the move is legal.
    onto: Heap | None = None
    allowed: bool | None = None

    @property
    def cards(self) -> Heap:
        return sum((heap for row in self.rows for heap in row), self.onto or ())

    def tried(self, rules: RuleSet, position: Written, move: str) -> "Figure":
        """Add the engine's verdict on the move, so that no house rule can make the picture untrue."""
        return self._replace(allowed=Game.from_position(rules, position).why_not(move) is None)


class Strip(NamedTuple):
    """Figures side by side, under a rule. They are left out if it is not in force."""

    rule: str
    figures: Sequence[Figure]


class Topic(NamedTuple):
    """One heading of the card. It names every rule that can belong there, by its id, in force or not."""

    heading: Words
    rules: Sequence[str]
    lead: Words = ""
