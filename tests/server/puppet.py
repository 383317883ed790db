"""A stand-in for a Session, whose part is played by the test."""

import asyncio
import json
import secrets
from queue import SimpleQueue
from threading import Event

from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.messages import Command, Show

PATIENCE = 40


def home_scene():
    replies = []
    AppSession().start(replies.extend)
    return json.loads(replies[-1].scene)


class Puppet:
    """It shows the home page with some `changes`, and while it `answers`, gives a sign of life."""

    def __init__(self, **changes):
        self._scene = home_scene() | {"id": secrets.token_hex(8)} | changes
        self._heard, self.closed = SimpleQueue(), Event()
        self.answers = True

    def start(self, push):
        self._loop, self._push = asyncio.get_running_loop(), push
        push([Show(json.dumps(self._scene))])

    def receive(self, message, data):
        if message and "opened" not in message:
            self._heard.put((message, data))
        return [Command({})] if self.answers else []

    def close(self):
        self.closed.set()

    def say(self, *replies):
        self._loop.call_soon_threadsafe(self._push, list(replies))

    def show(self, **changes):
        self._scene |= changes
        self.say(Show(json.dumps(self._scene)))

    def hears(self):
        """The next message and its bytes, apart from pings and the page's opening one."""
        return self._heard.get(timeout=PATIENCE)


def in_turn(*sessions):
    """A maker of sessions that hands out these."""
    return iter(sessions).__next__
