"""A page with no browser: it sends what a page would, keeps what a browser would, and reads the scene."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from kingswidget.app.pad.stored import PADS
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.messages import Show
from kingswidget.app.shell.session import Session
from kingswidget.app.store.edits import checksum, edited
from kingswidget.engine.cards import CARDS
from kingswidget.engine.game import record_of
from kingswidget.games.melds.table.drawing import stack_key
from tests.files import SAMPLES
from tests.tables import by_bot

SITE = "https://cards.example/"
BACKUPS = sorted(SAMPLES.glob("backup-*.json"))
NOT_IN_A_BACKUP = "{key} is a new kind of lasting key. List its `StoredItem` in its feature, and add a sample backup."


def kinds_of(keys):
    return {re.sub("^at/[^/]*/", "", key).partition("/")[0] for key in keys} - {"tab"}


BACKED_UP = kinds_of(key for path in BACKUPS for key in json.loads(path.read_bytes())["items"])
"""No test may write any other, and test_backup.py holds a restore to these."""


def located(url=SITE, base="/", own=True):
    """What a page at this address says of itself."""
    parts = urlsplit(url)
    return {"origin": f"{parts.scheme}://{parts.netloc}", "path": parts.path, "base": base, "own": own}


def words_in(part):
    """All the text in a part of a scene."""
    if isinstance(part, list):
        return " ".join(filter(None, map(words_in, part)))
    if not isinstance(part, dict):
        return ""
    if "parts" in part:
        return "".join(piece if isinstance(piece, str) else piece["text"] + piece["stop"] for piece in part["parts"])
    own = [part[name] for name in ("problem", "title", "text", "label", "detail") if isinstance(part.get(name), str)]
    cells = [cell for row in part.get("rows", []) for cell in row]
    return " ".join(filter(None, [*own, *cells, words_in(list(part.values()))]))


def controls_in(part):
    """Everything in a scene that can be tapped or filled in, by key."""
    found, waiting = {}, [part]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            if part.get("key"):
                found.setdefault(part["key"], part)
            part = part.values()
        waiting += [item for item in part if isinstance(item, dict | list)]
    return found


def anchors_of(part):
    """Where each link in a scene leads, by its label."""
    if isinstance(part, dict) and part.get("is") == "anchor":
        return {part["label"]: part["href"]}
    parts = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
    return {label: href for each in parts for label, href in anchors_of(each).items()}


def _screen_at(address):
    """A change of rules or seed alone leaves no step for Back."""
    parts = urlsplit(address or "")
    return [parse_qs(parts.query).get(key) for key in ("game", "mode")], parts.fragment


class Browser:
    """What all its tabs share. `post` holds the writes that tabs have yet to hear of."""

    def __init__(self):
        self.lasting, self.tabs, self.post = {}, [], []
        self.slow_post = self.full = False

    def deliver(self):
        while self.post:
            tab, write = self.post.pop(0)
            tab.send({"changed": write})


class Client:
    """One tab, on a widget or a session."""

    def __init__(self, source, browser=None):
        self.widget = None if isinstance(source, Session) else source
        self.browser, self.own = browser or Browser(), {}
        self.browser.tabs.append(self)
        self.downloads, self.printed, self.progress = {}, [], []
        self.location = located(own=self.widget is None)
        # The addresses that Back and Forward lead to, and how many characters have come from Python.
        self.behind, self.ahead, self.received = [], [], 0
        self._connect(source._session if self.widget else source)

    def _connect(self, session):
        self.session = session
        session.start(self._take)

    def open(self, address="", stored=()):
        for key, text in dict(stored).items():
            self._area(key)[key] = text
        self.send({"opened": address, "stored": self.stored, "location": self.location})
        return self

    def _area(self, key):
        return self.own if key.startswith("tab/") else self.browser.lasting

    @property
    def stored(self):
        return self.browser.lasting | self.own

    @property
    def lasting(self):
        """What a new tab would find."""
        return dict(self.browser.lasting)

    def _take(self, replies):
        answers = []
        for reply in replies:
            if isinstance(reply, Show):
                self.scene, self._controls = json.loads(reply.scene) | {"id": ""}, None
                self.received += len(reply.scene)
                continue
            message = json.loads(text := json.dumps(reply.message))
            self.received += len(text)
            if "download" in message:
                self.downloads[message["download"]] = reply.data
            if "print" in message:
                self.printed.append(message["print"])
            if "progress" in message:
                self.progress.append(message["progress"])
            if "resume" in message:
                answers.append(message)
            if "read" in message:
                answers.append({"stored": {message["read"]: self.stored.get(message["read"])}})
            answers += filter(None, map(self._write, message.get("store", [])))
        for answer in answers:
            self.send(answer)
        if not self.browser.slow_post:
            self.browser.deliver()

    def _write(self, write):
        key, area = write["key"], self._area(write["key"])
        assert kinds_of([key]) <= BACKED_UP, NOT_IN_A_BACKUP.format(key=key)
        if self.browser.full and area is self.browser.lasting and write.get("text", "") is not None:
            return {"full": key}
        if "edits" in write and (key not in area or checksum(area[key]) != write["was"]):
            return {"refused": {key: area.get(key)}}
        area[key] = edited(area[key], write["edits"]) if "edits" in write else write["text"]
        if area[key] is None:
            del area[key]
        if area is self.browser.lasting:
            self.browser.post += [(tab, write) for tab in self.browser.tabs if tab is not self]
        return None

    @property
    def screen(self):
        return self.session.screen

    @property
    def controls(self):
        self._controls = self._controls or controls_in(self.scene)
        return self._controls

    @property
    def keys(self):
        return set(self.controls)

    @property
    def game(self):
        return self.screen.match.game

    @property
    def pad(self):
        setup = self.session.setup
        return setup.store.library(PADS).current(setup.rules.preset).item

    @property
    def question(self):
        """The one on show, if any."""
        return getattr(getattr(self.screen, "asking", self.screen), "question", None)

    @property
    def note(self):
        return words_in(self.scene["story"][0])

    def send(self, message, data=None):
        self._take(self.session.receive(message, data))

    def _use(self, key, data=None, **detail):
        before = self.scene["address"]
        self.send({"at": self.scene["at"], "key": key, **detail}, data)
        if _screen_at(self.scene["address"]) != _screen_at(before):
            self.behind, self.ahead = [*self.behind, before], []

    def tap(self, *keys):
        for key in keys:
            self._look_for(key)
            assert key in self.controls, f"{key} is not among {sorted(self.keys)}"
            self._use(key)

    def _look_for(self, key):
        """As anybody would, under a menu's "Rules and more"."""
        if key not in self.controls and "open/more" in self.controls:
            self._use("open/more")

    def drag(self, key, onto):
        self._use(key, onto=onto)

    def write(self, key, text):
        self._use(key, text=text)

    def unfold(self):
        """Show every question of the house-rules form."""
        self.tap(*(key for key, control in self.controls.items() if key.startswith("fold/") and not control["on"]))
        return self

    def upload(self, key, data, name="file"):
        self._look_for(key)
        assert key in self.controls, f"{key} is not among {sorted(self.keys)}"
        self._use(key, data, file=name)

    def share(self):
        """The link that Share gives. The sheet is left open."""
        self.tap("share")
        (link,) = [block["link"] for block in self.scene["sheet"]["items"] if block["is"] == "address"]
        return link

    def reload(self, address=None):
        """The same tab with a new session, at the same address or at a link."""
        self.session.close()
        address = self.scene["address"] if address is None else address
        self._connect(AppSession())
        return self.open(address)

    def back(self):
        self.ahead.append(self.scene["address"])
        self.send({"went": self.behind.pop()})

    def forward(self):
        self.behind.append(self.scene["address"])
        self.send({"went": self.ahead.pop()})

    def new_tab(self, address=""):
        return Client(AppSession(), self.browser).open(address)

    def make(self, move):
        """Make a move by tapping what the table's own arrow would point at. Returns the taps."""
        screen, before, taps = self.screen, record_of(self.game).entries[-1], []
        screen.view.layout.favour(move)
        while record_of(self.game).entries[-1] is before:
            assert len(taps) < 100, f"{move} was not made by {taps[:20]}: {self.note}"
            taps.append(
                "anyway" if "anyway" in self.controls else screen.view.layout.route(screen.sight().position, move)[0]
            )
            self.tap(taps[-1])
        return taps

    def follow_the_hint(self):
        """Returns the taps, which do the same at a twin of this table, as a hint says which of a stack's cards go."""
        self.tap("hint")
        return ["hint", *self.make(self.game.hint().move)]

    def finish_lesson(self):
        """Watch, answer and play until the lesson on show is done. Returns the taps, a list for each change."""
        changes = []
        while not self.screen.work.finished:
            assert len(changes) < 50, self.scene["announce"]
            if self.question:
                key = "next" if "next" in self.controls else f"choose/{self.question.answer}"
            elif waiting := self.keys & {"close", "reply"}:
                (key,) = waiting
            else:
                key = "again" if self.screen.watching else "deal" if "deal" in self.controls else None
            if key:
                self.tap(key)
            changes.append([key] if key else self.make(self.screen.advise().move))
        return changes

    def advance(self):
        """Do the next thing at a table: what the normal bot would, or whatever it is waiting for. Returns the taps."""
        for key in ("uncover", "deal", "step"):
            if key in self.controls:
                self.tap(key)
                return [key]
        return self.make(by_bot(self.game).move)


def visit(address="", stored=()):
    """The whole app, in a browser of its own."""
    return Client(AppSession()).open(address, stored)


def stacks(ranks):
    """The keys of a meld hand's stacks, from ranks such as "K K 2 JK"."""
    return [stack_key(CARDS[rank if rank == "JK" else rank + "S"].rank) for rank in ranks.split()]
