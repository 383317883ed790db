"""State that lasts from one move to the next."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

Revision = Callable[[], Hashable]


class PerMove(Generic[T]):
    """A cached value, read by calling this object. It is made afresh whenever the game has changed."""

    def __init__(self, revision: Revision, make: Callable[[], T]) -> None:
        self._revision, self._make = revision, make
        self._made: tuple[Hashable, T] | None = None

    def __call__(self) -> T:
        if self._made is None or self._made[0] != self._revision():
            self._made = self._revision(), self._make()
        return self._made[1]
