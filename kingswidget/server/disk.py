"""All the store's waiting for the disk, done on a thread so that the loop goes on."""

import asyncio

from kingswidget.app.rooms.store import StoreError
from kingswidget.server.store import DiskFaultError, SqliteStore


class Disk:
    def __init__(self, store: SqliteStore) -> None:
        self._store = store
        # How many of the store's commits are on the disk, and how many have left its log.
        self._synced = self._emptied = 0
        self._in_turn, self._free = asyncio.Lock(), asyncio.Event()
        self._free.set()
        self._has_failed = False

    @property
    def is_synced(self) -> bool:
        return self._synced == self._store.commits

    async def sync(self) -> None:
        """Return once every commit so far is on the disk. Callers who are waiting at the same time share one sync."""
        wanted = self._store.commits
        while self._synced < wanted:
            async with self._in_turn:
                if self._synced >= wanted:
                    return
                # After a failed fsync, another may succeed but write nothing. Emptying the log writes the data anew.
                await (self._empty_log() if self._has_failed else self._sync_log())

    async def _sync_log(self) -> None:
        commits, self._has_failed = self._store.commits, True
        await asyncio.to_thread(self._store.sync)
        self._synced, self._has_failed = commits, False

    async def tidy(self) -> None:
        """Empty the log, if anything has been written since the last time."""
        async with self._in_turn:
            if self._emptied < self._store.commits:
                try:
                    await self._empty_log()
                except StoreError as error:
                    # A full disk leaves the log intact, so only other faults count as a failure.
                    self._has_failed |= isinstance(error, DiskFaultError)

    async def _empty_log(self) -> None:
        commits = self._store.commits
        self._free.clear()
        try:
            await asyncio.to_thread(self._store.empty_log)
        finally:
            self._free.set()
        self._synced = self._emptied = commits
        self._has_failed = False

    async def until_free(self) -> None:
        """Wait until the log is not being emptied.

        The store will then not block the loop until the caller's next await.
        """
        while not self._free.is_set():
            await self._free.wait()
