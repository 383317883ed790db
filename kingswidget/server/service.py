"""The whole server host, to stand alone or to add to Voila's or Jupyter's application."""

import gc
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path
from tornado.ioloop import IOLoop

from kingswidget.app.rooms.directory import Rooms, Visitor
from kingswidget.app.rooms.session import RoomSession
from kingswidget.app.shell.session import Session
from kingswidget.hosting import hosting, served_app
from kingswidget.server.application import Route, routes
from kingswidget.server.crowd import Crowd
from kingswidget.server.disk import Disk
from kingswidget.server.durable import DurableVisit
from kingswidget.server.remote import RemoteSession
from kingswidget.server.store import SqliteStore
from kingswidget.server.timers import Timer
from kingswidget.server.visits import RoomVisit
from kingswidget.server.worker import Worker, WorkerLostError

S = TypeVar("S", bound=Session)

BESIDE_JUPYTER = "kingswidget/"
SWEEP_SECONDS = 3600
TIDY_SECONDS = 10
"""The database's log is emptied this often, so a name that was erased stays in it no longer than this."""


def _hosted(make: Callable[[], S]) -> S:
    session = make()
    session.hosting = replace(hosting(), rooms="./", is_server=True)
    return session


class Service:
    """`data` is the folder for the rooms, by default the user's data folder. `on_use` is called for every message."""

    def __init__(self, data: Path | None = None, on_use: Callable[[], None] = lambda: None) -> None:
        self.store = SqliteStore(data or user_data_path("kingswidget", appauthor=False))
        self.rooms, self.worker, self._crowd = Rooms(self.store), Worker(), Crowd(on_use)
        self.disk = Disk(self.store)
        self._timers = Timer(self._sweep, SWEEP_SECONDS), Timer(self.disk.tidy, TIDY_SECONDS)

    def routes(self, base: str) -> list[Route]:
        return routes(base, self._crowd, self.alone, lambda *who: DurableVisit(self.in_a_room(*who), self.disk))

    def alone(self, *_: object) -> RemoteSession[Session]:
        return RemoteSession(self.worker, partial(_hosted, served_app))

    def in_a_room(self, visitor: Visitor, code: str) -> RoomVisit:
        return RoomVisit(partial(_hosted, partial(RoomSession, self.rooms, code, visitor)), self.worker, self.disk)

    def start(self) -> None:
        IOLoop.current().add_callback(self._sweep)
        for timer in self._timers:
            timer.start()

    async def _sweep(self) -> None:
        await self.disk.until_free()
        self.rooms.sweep()

    async def warm_up(self) -> None:
        """Start the worker now, so that the first visitor does not wait for it."""
        session = self.alone()
        with suppress(WorkerLostError):
            await session.start(lambda _: None)
            # What the worker has loaded stays, so its garbage collector need not search that.
            await self.worker.run(gc.freeze)
        session.close()

    def close(self) -> None:
        for timer in self._timers:
            timer.stop()
        self.worker.close()
        self.store.close()
