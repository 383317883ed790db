"""What lies on the felt. Each table layout makes its own kind of `Felt` out of spots."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.picture import Picture
from kingswidget.ui.scenes.blocks import Action
from kingswidget.words import Words


@light_dataclass
class Spot:
    """A card, a pile or an empty place. With a key it can be tapped, or dropped on the spot with another key."""

    key: str | None
    name: Words
    cards: Heap
    _: KW_ONLY
    run: Action
    drop: Callable[[str], object]
    marked: Heap = ()
    fresh: bool = False
    star: bool = False
    lit: bool = False
    on: bool | None = None
    # How many cards it holds, which may be more than are drawn.
    count: int = 0
    tag: Words = ""


DrawHands = Callable[[float, float, float], float]
"""Draws every seat's hand in a column, from its x, y and width. Returns the y at which the column ends."""


class Still(NamedTuple):
    """The size of a felt's still picture, and the names of what it shows besides the hands."""

    width: float
    height: float
    named: Sequence[Words]


class Felt(ABC):
    """A dataclass, which the layout's JavaScript module is handed as JSON."""

    @abstractmethod
    def still(self, picture: Picture, hands: DrawHands) -> Still:
        """Draw it for a page that has no Python."""
