"""Holds back a room's replies until the changes behind them are safely on the disk."""

import asyncio
from collections import deque
from collections.abc import Callable

from kingswidget.app.rooms.store import StoreError
from kingswidget.app.shell.messages import Command, Reply
from kingswidget.server.disk import Disk
from kingswidget.server.visits import RoomVisit
from kingswidget.words import msg

RETRY_SECONDS = 2
DISK_FAILS = msg("The server cannot write to its disk, so the room is paused. It will carry on by itself once it can.")


class DurableVisit:
    """Wraps a `RoomVisit`, and pushes its replies in order once the disk has caught up."""

    def __init__(self, visit: RoomVisit, disk: Disk) -> None:
        self._visit, self._disk = visit, disk
        self._push: Callable[[list[Reply]], None] = lambda _: None
        self._held: deque[list[Reply]] = deque()
        self._releasing: asyncio.Task[None] | None = None
        self._is_closed = False

    def start(self, push: Callable[[list[Reply]], None]) -> None:
        self._push = push
        self._visit.start(self._hold)

    async def receive(self, message: object, data: bytes | None) -> list[Reply]:
        await self._disk.until_free()
        if not self._is_closed:
            self._hold(await self._visit.receive(message, data))
        # Take no further message until these replies have gone, so that they cannot pile up behind a slow disk.
        if self._releasing:
            await self._releasing
        return []

    def close(self) -> None:
        self._is_closed = True
        self._visit.close()

    def _hold(self, replies: list[Reply]) -> None:
        if self._disk.is_synced and not self._held:
            self._push(replies)
        else:
            self._held.append(replies)
            self._releasing = self._releasing or asyncio.create_task(self._release())

    async def _release(self) -> None:
        while self._held and not self._is_closed:
            covered = len(self._held)
            try:
                await self._disk.sync()
            except StoreError:
                self._push([Command({"problem": DISK_FAILS})])
                await asyncio.sleep(RETRY_SECONDS)
            else:
                for _ in range(covered):
                    self._push(self._held.popleft())
        self._releasing = None
