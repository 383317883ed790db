"""The page's end of a socket."""

import asyncio
import json

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.server.puppet import PATIENCE


class Page:
    """Each call waits for its result."""

    def __init__(self, runner, url, **headers):
        self._runner = runner
        request = HTTPRequest(url.replace("http", "ws", 1) + "socket", headers=headers)
        self.socket = self._wait(lambda: websocket_connect(request))

    def _wait(self, start):
        async def wait():
            return await asyncio.wait_for(start(), PATIENCE)

        return self._runner.run(wait())

    def send(self, frame):
        self._wait(lambda: self.socket.write_message(frame, binary=isinstance(frame, bytes)))

    def read(self):
        """The next frame, or None once the socket has closed."""
        while (frame := self._wait(self.socket.read_message)) == "":
            pass
        return frame

    def scene(self):
        while isinstance(frame := self.read(), bytes):
            pass
        return json.loads(frame)

    def close(self):
        self.socket.close()
        while self.read() is not None:
            pass
