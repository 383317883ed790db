"""One visitor's WebSocket. It only carries messages between a page and a `Session`, within the server's limits."""

import logging
from asyncio import Future, wait
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from inspect import isawaitable
from typing import Any, Protocol, TypeVar, cast

from tornado.iostream import IOStream, StreamClosedError
from tornado.websocket import WebSocketClosedError, WebSocketHandler, WebSocketProtocol13

from kingswidget.app.rooms.allowance import Allowance
from kingswidget.app.rooms.directory import Visitor
from kingswidget.app.shell.messages import Command, Reply, progress
from kingswidget.engine.tracking import reporting_to
from kingswidget.server.addresses import address_of
from kingswidget.server.crowd import Crowd
from kingswidget.server.frames import LONGEST_FRAME, TooLongError, check_length, read_frame, write_frame
from kingswidget.server.timers import Timer
from kingswidget.server.worker import WorkerLostError
from kingswidget.words import ENGLISH, language_named, msg

T = TypeVar("T")

MESSAGES = (600, 1 / 30)
"""A visitor may send a burst of 600 messages, enough for a class board's 200 files, and then 30 a second."""
BYTES_TO_A_MESSAGE = 200_000
"""A long message counts as one more message for each this many bytes."""
PULSE_SECONDS = 5
"""JavaScript cannot see pings, so a page is sent an empty frame this often.

If they stop, it knows that it is cut off.
"""
PULSES_TO_A_PING, PULSES_TO_GIVE_UP = 4, 8
"""A sleeping tablet never closes its socket. A silent page is pinged, and is dropped if it does not answer."""
# These are WebSocket close codes. A page reconnects by itself after the last two.
TOO_MUCH, INTERNAL_ERROR, RESTARTING, TRY_LATER = 1008, 1011, 1012, 1013
# A reason for closing is the name of one of the page's early words, since it may come before any session.
TOO_FAST, TOO_LONG, FULL = "too_fast", "too_long", "full"
NO_ROOM = msg("The server is too busy to take in that much just now, so it was left out. Try again in a minute.")
log = logging.getLogger(__name__)


class Line(Protocol):
    """A `Session`, or a stand-in for one that lives in a room or in the worker."""

    def start(self, push: Callable[[list[Reply]], None]) -> Awaitable[None] | None: ...
    def receive(self, message: object, data: bytes | None) -> Awaitable[list[Reply]] | list[Reply]: ...
    def close(self) -> None: ...


Connect = Callable[[Visitor, str], Line]
"""Makes a visitor's line, from who they are and the code in their address."""


async def _result(maybe: Awaitable[T] | T) -> T:
    return await maybe if isawaitable(maybe) else maybe


class SessionSocket(WebSocketHandler):
    # These are set here because the application's settings may be Voila's or Jupyter's.
    max_message_size = LONGEST_FRAME
    # Tornado's own pings would time out during a slow answer, since nothing is read meanwhile.
    ping_interval = ping_timeout = 0

    def initialize(self, connect: Connect, crowd: Crowd) -> None:
        self._connect, self._crowd = connect, crowd
        self._line: Line | None = None
        self._writing: Future[None] | None = None
        self._allowance = Allowance(*MESSAGES)
        self._pulse = Timer(self._beat, PULSE_SECONDS)
        self._stream: IOStream | None = None
        self._silent_pulses = 0
        self._is_answering = False
        self._language = ENGLISH

    @property
    def may_host(self) -> bool:
        return True

    def check_origin(self, origin: str) -> bool:
        """Accept only our own page, even inside a Jupyter server that allows any origin, as Binder's does."""
        return WebSocketHandler.check_origin(self, origin)

    async def open(self, *code: str, **_: Any) -> None:
        # A reply is often two small frames, and the second would wait for the first to be acknowledged.
        self.set_nodelay(True)
        self._watch_reading()
        if not self._crowd.admit(self):
            self._end(TRY_LATER, FULL)
            return
        self._pulse.start()
        with self._contained():
            visitor = Visitor(address_of(self.request), self.may_host)
            self._line = self._connect(visitor, "".join(code))
            await _result(self._line.start(self._carry))

    async def on_message(self, message: str | bytes) -> None:
        weight = 1 + len(message) // BYTES_TO_A_MESSAGE
        if not self._line:
            return
        if not self._allowance.allows(number=weight):
            self._end(TOO_MUCH, TOO_FAST)
            return
        self._allowance.spend(number=weight)
        with self._contained(), reporting_to(lambda status: self._carry([progress(status, self._language)])):
            await self._answer(message)
        self._crowd.answered(self)
        # Nothing more is read until the replies have left, so they cannot pile up for a page that does not take them.
        if self._writing and not self._writing.done():
            await wait([self._writing])

    async def _answer(self, frame: str | bytes) -> None:
        check_length(frame)
        await self._crowd.wait_to_read(len(frame))
        if self._line and (received := read_frame(frame)):
            if self._crowd.hear(self, *received):
                self._carry(await _result(self._line.receive(*received)))
            elif "opened" in received[0]:
                self._end(TRY_LATER, FULL)
            else:
                # A visitor who already has a session keeps it, and loses only this message.
                self._carry([Command({"problem": NO_ROOM})])

    def _watch_reading(self) -> None:
        """Count bytes as they arrive.

        Tornado reports only whole messages, but a long one uses memory and delays pongs sooner.
        """
        self._stream = stream = cast(WebSocketProtocol13, self.ws_connection).stream
        read = stream.read_from_fd

        def read_and_count(buf: bytearray | memoryview) -> int | None:
            if size := read(buf):
                self._silent_pulses = 0
                # Tornado takes 0 for the end of the stream, and closes it.
                return size if self._crowd.take(self, size) else 0
            return size

        stream.read_from_fd = read_and_count  # type: ignore[method-assign]

    def _beat(self) -> None:
        self._silent_pulses = 0 if self._is_answering else self._silent_pulses + 1
        if self._silent_pulses > PULSES_TO_GIVE_UP:
            self._end(TRY_LATER)
            return
        self._write("")
        if self._silent_pulses == PULSES_TO_A_PING:
            with suppress(WebSocketClosedError, StreamClosedError):
                self.ping()

    def on_close(self) -> None:
        # Drain the buffer, or half a message would stay in memory until the next garbage collection, up to a minute.
        if self._stream and self._stream.closed():
            self._stream.read_until_close()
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
            if isinstance(reply, Command) and "language" in reply.message:
                self._language = language_named(reply.message["language"])
            self._write(write_frame(reply, self._language))

    def _write(self, frame: str | bytes) -> None:
        # A push may come from another visitor's move, which must not fail because this one has just left.
        with suppress(WebSocketClosedError):
            self._writing = self.write_message(frame, binary=isinstance(frame, bytes))
            self._writing.add_done_callback(_forgive)

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """Close the socket on any error, as the session may be half changed.

        The page then offers to reload from its storage.
        """
        self._is_answering = True
        try:
            yield
        except TooLongError:
            self._end(TOO_MUCH, TOO_LONG)
        except WorkerLostError:
            self._end(RESTARTING)
        except Exception:
            log.exception("A visitor's session failed, and was closed.")
            self._end(INTERNAL_ERROR)
        finally:
            self._is_answering, self._silent_pulses = False, 0


def _forgive(write: Future[None]) -> None:
    """Retrieve a failed write's exception so that asyncio does not log it. It only means that the visitor has left."""
    if not write.cancelled():
        write.exception()
