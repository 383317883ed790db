"""Tornado's `PeriodicCallback` goes by the time of day, and stops for as long as that is put back. This does not."""

from collections.abc import Callable

from tornado.ioloop import IOLoop


class Timer:
    """Once started, it calls `action` every so many seconds."""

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
