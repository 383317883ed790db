"""One visitor's WebSocket. It only carries messages between a page and a `Session`."""

import logging
from asyncio import Future, wait
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kingswidget.app.messages import Reply
from kingswidget.app.session import Session
from kingswidget.server.frames import read_frame, write_frame

INTERNAL_ERROR = 1011
log = logging.getLogger(__name__)


class SessionSocket(WebSocketHandler):
    """Tornado's own check refuses a page from any other origin."""

    def initialize(self, new_session: Callable[[], Session]) -> None:
        self._new_session = new_session
        self._session: Session | None = None
        self._writing: Future[None] | None = None

    def open(self, *_: str, **__: str) -> None:
        # A reply is often two small frames, and the second would wait for the first to be acknowledged.
        self.set_nodelay(True)
        with self._contained():
            self._session = self._new_session()
            self._session.start(self._carry)

    async def on_message(self, message: str | bytes) -> None:
        if self._session and (received := read_frame(message)):
            with self._contained():
                self._carry(self._session.receive(*received))
        # Nothing more is read until the replies have left, so they cannot pile up for a page that does not take them.
        if self._writing and not self._writing.done():
            await wait([self._writing])

    def on_close(self) -> None:
        session, self._session = self._session, None
        if session:
            with self._contained():
                session.close()

    def _carry(self, replies: list[Reply]) -> None:
        # A push may come from another visitor's move, which must not fail because this one has just left.
        with suppress(WebSocketClosedError):
            for frame in map(write_frame, replies):
                self._writing = self.write_message(frame, binary=isinstance(frame, bytes))
                self._writing.add_done_callback(_forgive)

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """A session that fails may be half changed, so it ends. The page offers a reload, from what it has stored."""
        try:
            yield
        except Exception:
            log.exception("A visitor's session failed, and was closed.")
            self.close(INTERNAL_ERROR)
            self.on_close()


def _forgive(write: Future[None]) -> None:
    """A write fails when the visitor has left, which is no news. asyncio would log it if nobody looked."""
    if not write.cancelled():
        write.exception()
