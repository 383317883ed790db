"""Random choices that are the same on every Python version. Only `Random.random` promises that, so they use it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from kingswidget.engine.errors import whole_number
from kingswidget.engine.record import LARGEST_SEED

T = TypeVar("T")


def teaching_seed(number: int) -> int:
    """Return a seed for a lesson's deal.

    Links refuse seeds this long, so a lesson never reveals a real game's cards.
    """
    return 10**18 + number


class Chance:
    """One stream of choices for each seed and purpose."""

    def __init__(self, seed: int, purpose: str) -> None:
        whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
        self._draw = Random(f"{seed}/{purpose}").random

    def below(self, bound: int) -> int:
        return int(self._draw() * bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def mixed(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._draw())
