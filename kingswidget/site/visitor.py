"""The site's end of a `Session`. It runs in the browser, where worker.js carries its messages."""

import json
from collections.abc import Callable

from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.messages import Reply, Show, progress
from kingswidget.app.shell.packed import unpack
from kingswidget.app.shell.public_address import Hosting
from kingswidget.app.shell.session import Session
from kingswidget.engine.tracking import reporting_to

Post = Callable[[str, str, bytes | None], None]
"""Takes "scene" or "command", its JSON, and any bytes that go with it."""
Receive = Callable[[str, memoryview | None], None]


def connect(session: Session, post: Post, rooms: str = "") -> Receive:
    def carry(replies: list[Reply]) -> None:
        for reply in replies:
            if isinstance(reply, Show):
                post("scene", reply.scene, None)
            else:
                post("command", json.dumps(reply.message), reply.data)

    def receive(message: str, data: memoryview | None) -> None:
        with reporting_to(lambda status: carry([progress(status, session.platform.language)])):
            carry(session.receive(json.loads(message), None if data is None else bytes(data)))

    session.hosting = Hosting(is_site=True, rooms=rooms)
    session.start(carry)
    return receive


def open_page(opening: str, post: Post) -> Receive:
    """`opening` is JSON: the query for a bare address, the text of the site's course, and where its rooms are."""
    query, course, rooms = json.loads(opening)
    return connect(AppSession(query, unpack(course) if course else None), post, rooms)
