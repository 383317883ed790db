"""A server and its visitors' pages, with no sockets and no second process."""

import asyncio
import pickle
import secrets
from urllib.parse import urljoin, urlsplit

from kingswidget.app.rooms.directory import Visitor
from kingswidget.app.shell.messages import Command
from kingswidget.server.frames import write_frame
from kingswidget.server.remote import _sessions
from kingswidget.server.service import Service
from kingswidget.server.worker import _outcome
from kingswidget.words import ENGLISH, Message
from tests.app.client import SITE, Browser, Client, anchors_of, located, words_in
from tests.tables import by_bot


def drawn(message):
    """A command as the socket sends it."""
    return {key: str(it) if isinstance(it, Message) else it for key, it in message.items()}


class WorkerHere:
    """Jobs and their results are pickled all the same."""

    is_running = True

    async def run(self, job):
        result, error = pickle.loads(_outcome(pickle.dumps(job)))
        if error:
            raise error
        return result

    def close(self):
        pass


class Server:
    def __init__(self, folder):
        self.folder, self.runner, self.devices = folder, asyncio.Runner(), []
        self._start()

    def _start(self):
        self.service = Service(self.folder)
        self.service.worker = WorkerHere()

    def restart(self):
        """With no goodbyes. Each page then comes back by itself."""
        self.service.store.close()
        self._start()
        for device in self.devices:
            device.line = None
        for device in self.devices[:]:
            device.load(device.url)

    def close(self):
        for device in self.devices[:]:
            device.leave()
        self.runner.close()
        self.service.close()

    def wait(self, call, *arguments):
        async def run():
            result = call(*arguments)
            return await result if asyncio.iscoroutine(result) else result

        return self.runner.run(run())

    def settle(self):
        """Let every page do what it has been asked to."""
        while busy := next((device for device in self.devices if device.chores), None):
            busy.chores.pop(0)()

    def visit(self, page="", **options):
        return Device(self, **options).load(urljoin(SITE, page))

    def family(self, query="?game=kings", guests=("Ben",), *, deal=True):
        """The host, who is Ada, and then the guests."""
        ada = self.visit(query).follow("Play together")
        ada.write("name", "Ada")
        everybody = [ada, *(self.visit(ada.link).join(name) for name in guests)]
        if deal:
            ada.tap("start")
        return everybody

    def school(self, query="?game=kings&only=first-card,draw", pupils=("Ada", "Ben", "Cy")):
        """The teacher, and then the pupils."""
        teacher = self.visit(f"{query}#teach").follow("Start a class")
        teacher.tap("start/0")
        return [teacher, *(self.visit(teacher.link).join(name) for name in pupils)]


class Device(Client):
    """One tab. `frames` has every byte that it was sent."""

    def __init__(self, server, *, beside=None, address="192.0.2.1", may_host=True):
        self.server, self.visitor = server, Visitor(address, may_host)
        self.browser, self.secret = (beside.browser, beside.secret) if beside else (Browser(), secrets.token_hex(16))
        self.browser.slow_post = True
        self.own, self.downloads, self.printed, self.behind, self.ahead = {}, {}, [], [], []
        self.line, self.frames, self.chores, self.problems, self.received = None, [], [], [], 0

    def load(self, url):
        self.leave()
        if self not in self.server.devices:
            self.server.devices.append(self)
        service, parts = self.server.service, urlsplit(url)
        self.link, self.location = url.partition("#")[0].partition("?")[0], located(url)
        in_a_room, code = parts.path.partition("/room/")[1:]
        self.line = (service.in_a_room if in_a_room else service.alone)(self.visitor, code)
        self.server.wait(self.line.start, self._take)
        self._say_hello(url.removeprefix(self.link))
        return self

    def _say_hello(self, address):
        self.send({"opened": address, "stored": self.stored, "location": self.location, "secret": self.secret})

    def leave(self):
        if line := self.line:
            self.line = None
            self.server.devices.remove(self)
            self.server.wait(line.close)
            self.server.settle()

    @property
    def url(self):
        return self.link + self.scene["address"]

    def reload(self, address=None):
        return self.load(self.url if address is None else self.link + address)

    def new_tab(self, address=""):
        return Device(self.server, beside=self).load(self.link + address)

    def follow(self, label):
        return self.load(urljoin(self.link, anchors_of(self.scene)[label]))

    def send(self, message, data=None):
        self._take(self.server.wait(self.line.receive, message, data))
        self.server.settle()

    def _take(self, replies):
        self.frames += (write_frame(reply, ENGLISH) for reply in replies)
        replies = [Command(drawn(it.message), it.data) if isinstance(it, Command) else it for it in replies]
        for message in (reply.message for reply in replies if isinstance(reply, Command)):
            if "reopen" in message:
                self.chores.append(lambda: self._say_hello(self.scene["address"]))
            if "visit" in message:
                self.chores.append(lambda message=message: self.load(urljoin(self.link, message["visit"])))
            self.problems += filter(None, [message.get("problem")])
        super()._take(replies)

    def join(self, name):
        self.write("name", name)
        self.tap("join")
        return self

    @property
    def session(self):
        remote = getattr(self.line, "_lessons", self.line)
        return _sessions[remote._number] if remote else self.line._session

    @property
    def room(self):
        return self.line._session.presence.room

    @property
    def words(self):
        return f"{self.scene.get('lead', '')} {words_in(self.scene)}"

    @property
    def hand(self):
        return [card for spot in self.scene["felt"]["hand"] for card in spot["cards"] if card != "??"]


def on_turn(devices):
    return next((each for each in devices if each.scene["tab_title"].startswith("Your turn")), None)


def advance(devices):
    """One move, by whoever's turn it is."""
    if mover := on_turn(devices):
        return mover.make(by_bot(mover.game).move)
    return devices[0].tap("step")


def play_the_round(devices):
    while devices[0].game.phase not in ("scored", "over"):
        advance(devices)
