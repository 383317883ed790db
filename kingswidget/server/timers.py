"""A repeating timer. Tornado's `PeriodicCallback` follows the wall clock, and stalls when the clock is put back."""

from collections.abc import Callable

from tornado.ioloop import IOLoop


class Timer:
    """Once started, it calls `action` repeatedly, `seconds` apart."""

    def __init__(self, action: Callable[[], object], seconds: float) -> None:
        self._action, self._seconds = action, seconds
        self._next: object = None

    def start(self) -> None:
        self._loop = IOLoop.current()
        self._next = self._loop.call_later(self._seconds, self._ring)

    def stop(self) -> None:
        if self._next:
            self._loop.remove_timeout(self._next)

    def _ring(self) -> object:
        self.start()
        return self._action()
