"""The one anywidget: it shows a screen's scene, and passes on the page's messages."""

import json
from collections.abc import Iterator
from typing import Any

import anywidget
import traitlets

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.rules import RuleSet
from kingswidget.widgets import assets
from kingswidget.widgets.routes import route
from kingswidget.widgets.scene import Block
from kingswidget.widgets.screens.screen import LONGEST_TEXT, Screen
from kingswidget.widgets.shelf import Shelf
from kingswidget.widgets.visit import Visit

TOO_LARGE = "Cannot open {name}. It is over {limit:g} MB, which is more than any such file. Choose another."
NOT_KEPT = "This browser is not keeping anything, so what you do here will be lost if the page is closed."


def offers_in(part: object) -> Iterator[tuple[str, Block]]:
    """Everything in a scene that can be tapped or filled in, by key."""
    if isinstance(part, dict):
        if "key" in part:
            yield part["key"], part
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            if isinstance(item, dict | list):
                yield from offers_in(item)


class Stage(anywidget.AnyWidget):
    _esm = assets.LOADER
    _assets = traitlets.Dict(assets.ASSETS).tag(sync=True)
    # A trait, not a message: a view that is displayed later must find it.
    # JSON text, because ipywidgets walks through any other value several times on each side.
    _scene = traitlets.Unicode("{}").tag(sync=True)
    # Whether there is something to lose if the browser keeps nothing.
    _keeps = True

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._visit = Visit(rules, Shelf(self._store), self.send, self._draw, route)
        self._at = 0
        self._drawn: tuple[Screen, int] | None = None
        self._answering = self._seen = False
        self._to_store: list[dict[str, object]] = []
        self.on_msg(self._receive)

    def _draw(self) -> None:
        screen = self._visit.screen
        if self._answering or not screen:
            return
        if (screen, screen.moment) != self._drawn:
            self._drawn = screen, screen.moment
            self._at += 1
        self._offered = screen.scene() | self._surroundings()
        self._scene = json.dumps(self._offered, separators=(",", ":"))

    def _store(self, message: dict[str, object]) -> None:
        """A long game is a long message, so it waits until the scene has gone."""
        if self._answering:
            self._to_store.append(message)
        else:
            self.send(message)

    def _surroundings(self) -> Block:
        """What every scene of this widget has."""
        notice = NOT_KEPT if self._keeps and not self._visit.shelf.works else ""
        return {"id": self.model_id, "at": self._at, "notice": notice, "problem": self._visit.problem}

    def _receive(self, _: object, message: object, buffers: list[memoryview]) -> None:
        before = self._offered
        self._answering = True
        try:
            self._answer(message, bytes(buffers[0]) if buffers else None)
        except InputError as error:
            self._visit.problem = str(error)
        finally:
            self._answering = False
            self._draw()
            while self._to_store:
                self.send(self._to_store.pop(0))
        if self._offered == before:
            # The page takes silence for a dead kernel.
            self.send({})

    def _answer(self, message: object, data: bytes | None = None) -> None:
        match message:
            case {"opened": str(address), **rest} if not self._seen:
                self._seen = True
                self._answer(rest)
                self._opened(address)
            case {"stored": dict(stored)}:
                self._visit.shelf.receive(stored)
            case {"stored": None}:
                self._visit.shelf.works = False
            case {"dismiss": True}:
                self._visit.problem = ""
            # A page replays the taps made while it was offline, and each view of a widget asks for a bot's step.
            case {"at": self._at, "key": str(key), **rest}:
                self._pass_on(key, rest, data)

    def _pass_on(self, key: str, detail: dict[object, object], data: bytes | None) -> None:
        screen, offers = self._visit.screen, dict(offers_in(self._offered))
        if not screen or key not in offers:
            return
        self._visit.problem = ""
        match offers[key].get("is"), detail:
            case "field", {"text": str(text)} if len(text) <= LONGEST_TEXT:
                screen.write(key, text)
            case "upload", {"file": str(name)} if len(name) <= LONGEST_TEXT:
                if data is None or len(data) > offers[key]["limit"]:
                    raise InputError(TOO_LARGE.format(name=shown(name), limit=offers[key]["limit"] / 1e6))
                screen.receive(key, name, data)
            case None, {"onto": str(onto)} if onto in offers:
                screen.drag(key, onto)
            case kind, _ if kind not in ("field", "upload") and not detail:
                screen.tap(key)

    def _opened(self, address: str) -> None:
        """The first view of this widget is on a page, and the shelf has what its browser keeps."""

    def close(self) -> None:
        # A widget whose arguments were refused is closed too, without ever having had a screen.
        if "_visit" in vars(self) and self._visit.screen:
            self._visit.screen.close()
        super().close()
