"""A `Session` that shares nothing with other visitors, and so can live in the worker."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Lock
from typing import Any, Generic, TypeVar

from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.session import Session
from kingswidget.server.worker import Worker, WorkerLostError

S = TypeVar("S", bound=Session)
T = TypeVar("T")

_numbers = count()
_closing: set[asyncio.Task[None]] = set()
# These two are used only in the worker process.
_sessions: dict[int, Any] = {}
_making = Lock()


def _make(number: int, make: Callable[[], Session]) -> None:
    # Make one session at a time, so that when a class arrives together the course is proved once and then cached.
    with _making:
        _sessions[number] = make()


def _use(number: int, how: Callable[..., T], *arguments: object) -> T:
    if number not in _sessions:
        raise WorkerLostError
    return how(_sessions[number], *arguments)


def _close(number: int) -> None:
    if session := _sessions.pop(number, None):
        session.close()


def _first_scene(session: Session) -> list[Reply]:
    """Return the session's first scene. No other visitor can change what it shows, so it never pushes another."""
    replies: list[Reply] = []
    session.start(replies.extend)
    return replies


class RemoteSession(Generic[S]):
    """Stands in for a session that lives in the worker process. `make` creates it there, and must be picklable."""

    def __init__(self, worker: Worker, make: Callable[[], S]) -> None:
        self._worker, self._number = worker, next(_numbers)
        self._to_make: Callable[[], S] | None = make
        self._in_turn = asyncio.Lock()

    async def use(self, how: Callable[..., T], *arguments: object) -> T:
        """Call `how(session, *arguments)` in the worker, and return its result."""
        async with self._in_turn:
            if make := self._to_make:
                self._to_make = None
                await self._worker.run(partial(_make, self._number, make))
            return await self._worker.run(partial(_use, self._number, how, *arguments))

    async def start(self, push: Callable[[list[Reply]], None]) -> None:
        push(await self.use(_first_scene))

    async def receive(self, message: object, data: bytes | None) -> list[Reply]:
        return await self.use(Session.receive, message, data)

    def close(self) -> None:
        _closing.add(task := asyncio.create_task(self._close()))
        task.add_done_callback(_closing.discard)

    async def _close(self) -> None:
        async with self._in_turn:
            with suppress(WorkerLostError):
                if self._worker.is_running:
                    await self._worker.run(partial(_close, self._number))
