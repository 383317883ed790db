"""The page's end of a socket."""

import asyncio
import json

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.server.puppet import PATIENCE


class Page:
    """Each call waits for its result."""

    def __init__(self, runner, url, **headers):
        self._runner, self.url = runner, url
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

    def table(self):
        while "felt" not in (scene := self.scene()):
            pass
        return scene

    def tap(self, scene, key, **detail):
        self.send(json.dumps({"at": scene["at"], "key": key, **detail}))

    def pulses(self, number):
        """Wait for so many, and give the other frames that came meanwhile."""
        frames = []
        while frames.count("") < number:
            frames.append(self._wait(self.socket.read_message))
            assert frames[-1] is not None
        return [frame for frame in frames if frame]

    def close(self):
        self.socket.close()
        while self.read() is not None:
            pass


def arrive(page, address="", secret="a" * 32):
    page.scene()
    page.send(json.dumps({"opened": address, "stored": {}, "secret": secret}))
    return page.scene()


def tap(page, scene, key, **detail):
    page.tap(scene, key, **detail)
    return page.scene()


def open_a_room(connect, url, **headers):
    door = connect(f"{url}room/", **headers)
    arrive(door, "?game=kings#new")
    while (frame := door.read())[:8] != b'{"visit"':
        pass
    return f"{url}room/{json.loads(frame)['visit']}/"
