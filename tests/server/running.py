"""The server host on 127.0.0.1, in a thread of this process."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager

from tornado.netutil import bind_sockets
from tornado.web import Application

from kingswidget.app.sessions.whole import AppSession
from kingswidget.server.application import routes
from kingswidget.server.connections import LimitedServer
from kingswidget.server.crowd import Crowd
from kingswidget.server.service import Service


@contextmanager
def running(new_session=AppSession, base="/", port=0):
    """Gives the page's address. At the end every connection is cut, as if the process had died."""
    with _serving(Application(routes(base, Crowd(), lambda *_: new_session())), base, port) as url:
        yield url


@contextmanager
def with_rooms(data, base="/", port=0):
    """The same, with rooms that are kept in the folder `data`."""
    service = Service(data)
    with _serving(Application(service.routes(base)), base, port, service.start, service.close) as url:
        yield url


@contextmanager
def _serving(app, base, port, start=lambda: None, close=lambda: None):
    (listener,) = bind_sockets(port, "127.0.0.1")
    streams, started = [], Future()

    class Server(LimitedServer):
        def handle_stream(self, stream, address):
            # Tornado forgets a connection once it has become a WebSocket.
            streams.append(stream)
            super().handle_stream(stream, address)

    async def serve():
        server, stop = Server(app), asyncio.Event()
        server.add_socket(listener)
        start()
        started.set_result((asyncio.get_running_loop(), stop))
        await stop.wait()
        server.stop()
        for stream in streams:
            stream.close()
        if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(tasks, timeout=10)
        close()

    thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
    thread.start()
    loop, stop = started.result(timeout=60)
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}{base}"
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
