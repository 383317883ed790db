"""How many connections a server has open, sockets and plain requests together."""

import sys
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream


def most_connections(platform: str) -> int:
    """Return the limit. On Windows the event loop's `select` fails past 512 sockets, and the loop needs some itself."""
    return 450 if platform == "win32" else 4_000


MOST_CONNECTIONS = most_connections(sys.platform)
IDLE_SECONDS = 10
"""Idle connections are closed after this long. A browser would keep six open, which count against the limit."""


class LimitedServer(HTTPServer):
    """Past the limit a new connection is closed, and those that are open go on."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **{"idle_connection_timeout": IDLE_SECONDS, **options})
        # Tornado's own list forgets a connection once it has become a WebSocket.
        self._streams: WeakSet[IOStream] = WeakSet()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if len(self._streams) >= MOST_CONNECTIONS:
            self._streams = WeakSet(each for each in self._streams if not each.closed())
        if len(self._streams) >= MOST_CONNECTIONS:
            stream.close()
        else:
            self._streams.add(stream)
            super().handle_stream(stream, address)
