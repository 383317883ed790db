"""A limit on how often something is done: so many at once, and then one every so often."""

from time import monotonic


class Allowance:
    """A rate limit, counted separately for each name, such as a visitor's address."""

    def __init__(self, at_once: int, seconds_each: float) -> None:
        self._most, self._seconds_each = at_once * seconds_each, seconds_each
        # When each name will have its whole allowance again. The names are in order of their latest spending.
        self._whole_at: dict[str, float] = {}

    def _owed(self, name: str) -> float:
        return max(self._whole_at.get(name, 0) - monotonic(), 0)

    def is_whole(self, name: str = "") -> bool:
        return not self._owed(name)

    def allows(self, name: str = "", number: int = 1) -> bool:
        return self._owed(name) + number * self._seconds_each <= self._most

    def spend(self, name: str = "", number: int = 1) -> None:
        whole_at = monotonic() + self._owed(name) + number * self._seconds_each
        self._whole_at.pop(name, None)
        while self._whole_at and self.is_whole(oldest := next(iter(self._whole_at))):
            del self._whole_at[oldest]
        self._whole_at[name] = whole_at
