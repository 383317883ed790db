"""A game as one visitor may see it. Table scenes are drawn from this, and from nothing else of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingswidget.engine.cards import Heap
from kingswidget.engine.entry import Entry
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.scores import Round


@dataclass(frozen=True)
class Sight:
    """Every card that `viewer` may not see is face down, in the past too. A `viewer` of None is an onlooker."""

    viewer: int | None
    position: Position
    # Each seat's hand. Unlike in `position`, hands that lie open on the table are face up.
    hands: Sequence[Heap]
    # The last few entries, oldest first, and how many moves have been played in all.
    recent: Sequence[Entry]
    played: int
    rounds: Sequence[Round]
    winners: Sequence[int]

    @property
    def finished(self) -> bool:
        return self.position.phase in FINISHED
