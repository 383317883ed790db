"""The Voila page's kernels: how many there may be, how long one waits for its page, and the one that is kept ready.

Voila starts a kernel for every request, even one from a program that never opens the page.
"""

import asyncio
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from html import escape
from pathlib import Path
from typing import Any
from weakref import WeakSet

import psutil
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Bool, Float, Integer, default
from voila.tornado.handler import TornadoVoilaHandler

from kingswidget.app.shell.language import first_known, language_in
from kingswidget.hosting import hosting
from kingswidget.words import Language, language_named, msg

KERNEL_BYTES, SERVER_BYTES = 50 * 2**20, 200 * 2**20
MOST_KERNELS = 150
"""This limit holds whatever the memory: ZeroMQ allows 1,023 sockets, and the server needs about six for each kernel."""
CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
WARM_UP = "--IPKernelApp.code_to_run=from kingswidget.widgets.app import warm_up; warm_up()"
QUIET_SECONDS = 2
"""A spare kernel is started no sooner than this after a visitor has come, since it would slow their page."""
RETRY_SECONDS = 15
FULL = msg("The card table is full")
WAIT_HERE = msg("Try again in a minute, or wait here. This page keeps trying.")
FULL_PAGE = """<!DOCTYPE html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="{seconds}">
<link rel="icon" href="data:;base64,=">
<title>{title}</title>
<body style="margin: 30vh 1em 0; background: #0e452c; color: #fff; font: 1.5rem Georgia, serif; text-align: center">
<main><h1>{title}.</h1><p>{advice}</p></main>
"""


class FullError(Exception):
    """The server already has as many kernels as it allows."""


def kernels_that_fit() -> int:
    memory: int = psutil.virtual_memory().available
    for path in CONTAINER_LIMITS:
        # The file is missing outside a container, and says "max" in one that has no limit.
        with suppress(OSError, ValueError):
            memory = min(memory, int(path.read_text(encoding="ascii")))
    return max(1, min((memory - SERVER_BYTES) // KERNEL_BYTES, MOST_KERNELS))


class PageKernels(AsyncMappingKernelManager):
    """It keeps one spare kernel, within the limit, for the next visitor.

    Voila's own `preheat_kernel` would not do: a kernel that the limit refused would stay in its pool as an error.
    """

    limit = Integer(help="The most kernels at once.").tag(config=True)
    connect_timeout = Float(50, help="The seconds for which a kernel that is ready waits for its page.").tag(
        config=True
    )
    keeps_spare = Bool(True, help="Whether a kernel is kept ready for the next visitor.").tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._starting: set[str] = set()
        self._claimed: WeakSet[object] = WeakSet()
        self._spare: str | None = None
        self._changing_spare = asyncio.Lock()
        self._last_visit = float("-inf")

    @default("limit")
    def _default_limit(self) -> int:
        return kernels_that_fit()

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        self._last_visit = time.monotonic()
        async with self._changing_spare:
            spare, self._spare = self._spare, None
        if spare is None or spare not in self:
            return await self._start(**options)
        # Its wait for a page begins now.
        kernel: Any = self.get_kernel(spare)
        kernel.last_activity = datetime.now(UTC)
        return spare

    async def keep_a_spare(self) -> None:
        """A spare has only imported the app. It needs nothing from a request, as the page itself sends its address."""
        async with self._changing_spare:
            is_quiet = time.monotonic() - self._last_visit > QUIET_SECONDS
            if self.keeps_spare and is_quiet and self._spare not in self.list_kernel_ids():
                # A widget knows by this variable that Voila is running it.
                environment = os.environ | {"VOILA_PREHEAT": "True"}
                with suppress(FullError):
                    self._spare = await self._start(kernel_name="python3", env=environment, extra_arguments=[WARM_UP])

    async def _start(self, **options: Any) -> str:
        # A kernel is listed only some way into its start, and a whole class may ask before then.
        if len({*self._starting, *self.list_kernel_ids()}) >= self.limit:
            raise FullError
        self._starting.add(kernel_id := self.new_kernel_id())
        try:
            return await super().start_kernel(kernel_id=kernel_id, **options)
        finally:
            self._starting.remove(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            self._claimed.add(self.get_kernel(kernel_id))

    async def cull_kernels(self) -> None:
        await super().cull_kernels()  # type: ignore[no-untyped-call]
        await self.keep_a_spare()

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # The page may have shut this kernel down while the sweep was busy with another.
        if kernel_id not in self or kernel_id == self._spare:
            return
        kernel: Any = self.get_kernel(kernel_id)
        # A busy kernel is still rendering its page, which is slow when a whole class arrives, so it is left alone.
        is_waiting = kernel not in self._claimed and kernel.execution_state == "idle"
        if is_waiting and (datetime.now(UTC) - kernel.last_activity).total_seconds() > self.connect_timeout:
            # No page ever connected, so no game is lost. Kill it at once, as many graceful shutdowns would stall the
            # sweep.
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
        else:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str | None = None) -> None:
        try:
            await super().get(path)
        except FullError:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            language = self._language()
            title, advice = (escape(language.say(words)) for words in (FULL, WAIT_HERE))
            self.write(FULL_PAGE.format(code=language.code, seconds=RETRY_SECONDS, title=title, advice=advice))

    def _language(self) -> Language:
        browsers = [tag.partition(";")[0] for tag in self.request.headers.get("Accept-Language", "").split(",")]
        return language_named(first_known([language_in(self.request.query), hosting().language, *browsers, "en"]))
