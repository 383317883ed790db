"""Somebody at a widget, with no browser: sends what the page would send, and reads the scene."""

import json

import kingswidget as kw
from kingswidget.app.edits import edited
from kingswidget.app.layouts.meld_felt import stack_key
from kingswidget.app.session import offers_in
from kingswidget.engine.cards import CARDS
from kingswidget.engine.game import record_of
from tests.tables import by_bot


def words_in(part):
    """All the text in a part of a scene."""
    if isinstance(part, list):
        return " ".join(filter(None, map(words_in, part)))
    if not isinstance(part, dict):
        return ""
    if "parts" in part:
        return "".join(piece if isinstance(piece, str) else piece["text"] + piece["stop"] for piece in part["parts"])
    own = [part[name] for name in ("problem", "title", "text", "label") if isinstance(part.get(name), str)]
    cells = [cell for row in part.get("rows", []) for cell in row]
    return " ".join(filter(None, [*own, *cells, words_in(list(part.values()))]))


class Client:
    def __init__(self, widget):
        self.widget = widget
        # What the browser would be keeping.
        self.stored = {}
        self.downloads, self.printed = {}, []
        widget.send = self._obey

    def _obey(self, message, buffers=None):
        if "download" in message:
            self.downloads[message["download"]] = buffers[0]
        if "print" in message:
            self.printed.append(message["print"])
        for write in message.get("store", []):
            key = write["key"]
            self.stored[key] = write["text"] if "text" in write else edited(self.stored[key], write["edits"])
            self.stored = {key: text for key, text in self.stored.items() if text is not None}

    def open(self, address="", stored=()):
        self.stored = dict(stored)
        self.send({"opened": address, "stored": self.stored})
        return self

    @property
    def screen(self):
        return self.widget._session.visit.screen

    @property
    def scene(self):
        return json.loads(self.widget._scene) | {"id": ""}

    @property
    def keys(self):
        return set(dict(offers_in(self.scene)))

    @property
    def game(self):
        return self.screen.game

    @property
    def note(self):
        return words_in(self.scene["story"][0])

    def send(self, message, *buffers):
        # Not through ipywidgets, which would swallow an exception.
        self.widget._receive(None, message, buffers)

    def tap(self, *keys):
        for key in keys:
            assert key in self.keys, f"{key} is not among {sorted(self.keys)}"
            self.send({"at": self.scene["at"], "key": key})

    def drag(self, key, onto):
        self.send({"at": self.scene["at"], "key": key, "onto": onto})

    def write(self, key, text):
        self.send({"at": self.scene["at"], "key": key, "text": text})

    def upload(self, key, data, name="file"):
        self.send({"at": self.scene["at"], "key": key, "file": name}, data)

    def reload(self):
        """The same tab, with a new kernel."""
        return Client(kw.App()).open(self.scene["address"], self.stored)

    def make(self, move):
        """Make a move by tapping what the table's own arrow would point at. Returns the taps."""
        screen, before, taps = self.screen, record_of(self.game).entries[-1], []
        screen.layout.favour(move)
        while record_of(screen.game).entries[-1] is before:
            assert len(taps) < 100, f"{move} was not made by {taps[:20]}: {self.note}"
            taps.append("anyway" if "anyway" in self.keys else screen.layout.route(screen.seen, move)[0])
            self.tap(taps[-1])
        return taps

    def finish_lesson(self):
        """Watch, answer and play until the lesson on show is done. Returns the taps, a list for each change."""
        changes = []
        while not getattr(self.screen, "_finished", False):
            assert len(changes) < 30, self.scene["announce"]
            if question := getattr(self.screen, "question", None):
                key = "next" if "next" in self.keys else f"choose/{question.answer}"
            else:
                key = "again" if self.screen._watching else "deal" if "deal" in self.keys else None
            if key:
                self.tap(key)
            changes.append([key] if key else self.make(self.screen.advise().move))
        return changes

    def advance(self):
        """Do the next thing at a table: what the normal bot would, or whatever it is waiting for. Returns the taps."""
        for key in ("uncover", "deal", "step"):
            if key in self.keys:
                self.tap(key)
                return [key]
        return self.make(by_bot(self.game).move)


def stacks(ranks):
    """The keys of a meld hand's stacks, from ranks such as "K K 2 JK"."""
    return [stack_key(CARDS[rank if rank == "JK" else rank + "S"].rank) for rank in ranks.split()]
