"""One visitor's WebSocket. It only carries messages between a page and a `Session`, within the server's limits."""

import logging
from asyncio import Future, wait
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from inspect import isawaitable
from ipaddress import ip_network
from typing import Any, Protocol, TypeVar

from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kingswidget.app.messages import Reply
from kingswidget.app.rooms.allowance import Allowance
from kingswidget.app.rooms.directory import Visitor
from kingswidget.server.crowd import Crowd
from kingswidget.server.frames import read_frame, write_frame
from kingswidget.server.worker import WorkerLostError

T = TypeVar("T")

LONGEST_FRAME = 20_000_000
"""Room for an upload, and for a page's first message, which holds all that a full browser has stored."""
MESSAGES = (600, 1 / 30)
"""So many at once, for the 200 files of a class board, and then 30 a second."""
BYTES_TO_A_MESSAGE = 200_000
"""A long message counts as one more for each so many."""
PING_SECONDS = 20
"""A tablet that goes to sleep says no goodbye, and is found out by a ping."""
PULSE_SECONDS = 5
"""A page is not told of pings, so it gets an empty frame, by whose absence it knows that its line is dead."""
# A page connects again by itself after the last two.
TOO_MUCH, INTERNAL_ERROR, RESTARTING, TRY_LATER = 1008, 1011, 1012, 1013
# The reason for closing may have 123 bytes.
TOO_FAST = "This page sent the server more than it takes from one visitor. Reload to carry on."
FULL = "The server has as many visitors as it can take. This page will keep trying."
log = logging.getLogger(__name__)


class Line(Protocol):
    """A `Session`, or what stands for one that is elsewhere."""

    def start(self, push: Callable[[list[Reply]], None]) -> Awaitable[None] | None: ...
    def receive(self, message: object, data: bytes | None) -> Awaitable[list[Reply]] | list[Reply]: ...
    def close(self) -> None: ...


Connect = Callable[[Visitor, str], Line]
"""Makes a visitor's line, from who they are and the code in their address."""


async def _result(maybe: Awaitable[T] | T) -> T:
    return await maybe if isawaitable(maybe) else maybe


def _network_of(address: str) -> str:
    """One connection to the internet has a whole block of IPv6 addresses."""
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address and "." not in address else address


class SessionSocket(WebSocketHandler):
    # Not by the application's settings, which may be Voila's or Jupyter's.
    max_message_size = LONGEST_FRAME
    ping_interval = ping_timeout = PING_SECONDS

    def initialize(self, connect: Connect, crowd: Crowd) -> None:
        self._connect, self._crowd = connect, crowd
        self._line: Line | None = None
        self._writing: Future[None] | None = None
        self._allowance = Allowance(*MESSAGES)
        self._pulse = PeriodicCallback(lambda: self._write(""), PULSE_SECONDS * 1000)

    @property
    def may_host(self) -> bool:
        return True

    def check_origin(self, origin: str) -> bool:
        """Only our own page, though a Jupyter server that this is part of may allow any, as a Binder's does."""
        return WebSocketHandler.check_origin(self, origin)

    async def open(self, *code: str, **_: Any) -> None:
        # A reply is often two small frames, and the second would wait for the first to be acknowledged.
        self.set_nodelay(True)
        if not self._crowd.admit(self):
            self._end(TRY_LATER, FULL)
            return
        self._pulse.start()
        with self._contained():
            visitor = Visitor(_network_of(self.request.remote_ip or ""), self.may_host)
            self._line = self._connect(visitor, "".join(code))
            await _result(self._line.start(self._carry))

    async def on_message(self, message: str | bytes) -> None:
        weight = 1 + len(message) // BYTES_TO_A_MESSAGE
        if not self._line:
            return
        if not self._allowance.allows(number=weight):
            self._end(TOO_MUCH, TOO_FAST)
            return
        if not self._crowd.hear(self, len(message)):
            self._end(TRY_LATER, FULL)
            return
        self._allowance.spend(number=weight)
        if received := read_frame(message):
            with self._contained():
                self._carry(await _result(self._line.receive(*received)))
        # Nothing more is read until the replies have left, so they cannot pile up for a page that does not take them.
        if self._writing and not self._writing.done():
            await wait([self._writing])

    def on_close(self) -> None:
        line, self._line = self._line, None
        self._pulse.stop()
        self._crowd.part(self)
        if line:
            with self._contained():
                line.close()

    def _end(self, code: int, reason: str | None = None) -> None:
        self.close(code, reason)
        self.on_close()

    def _carry(self, replies: list[Reply]) -> None:
        for reply in replies:
            self._write(write_frame(reply))

    def _write(self, frame: str | bytes) -> None:
        # A push may come from another visitor's move, which must not fail because this one has just left.
        with suppress(WebSocketClosedError):
            self._writing = self.write_message(frame, binary=isinstance(frame, bytes))
            self._writing.add_done_callback(_forgive)

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """A session that fails may be half changed, so it ends. The page offers a reload, from what it has stored."""
        try:
            yield
        except WorkerLostError:
            self._end(RESTARTING)
        except Exception:
            log.exception("A visitor's session failed, and was closed.")
            self._end(INTERNAL_ERROR)


def _forgive(write: Future[None]) -> None:
    """A write fails when the visitor has left, which is no news. asyncio would log it if nobody looked."""
    if not write.cancelled():
        write.exception()
