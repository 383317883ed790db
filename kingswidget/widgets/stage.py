"""The one anywidget: it shows a screen's scene, and passes on the page's messages."""

from collections.abc import Iterator
from typing import Any

import anywidget
import traitlets

from kingswidget.engine.rules import RuleSet
from kingswidget.widgets import assets
from kingswidget.widgets.routes import route
from kingswidget.widgets.scene import Block
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.shelf import Shelf
from kingswidget.widgets.visit import Visit

LONGEST_TEXT = 2_000
NOT_KEPT = "This browser is not keeping anything, so what you do here will be lost if the page is closed."


def keys_in(part: object) -> Iterator[str]:
    """Every key that a scene offers to be tapped."""
    if isinstance(part, dict):
        if "key" in part:
            yield part["key"]
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            if isinstance(item, dict | list):
                yield from keys_in(item)


class Stage(anywidget.AnyWidget):
    _esm = assets.script()
    _css = assets.style()
    # A trait, not a message: a view that is displayed later must find it.
    _scene = traitlets.Dict().tag(sync=True)
    _screen: Screen | None = None
    # Whether there is something to lose if the browser keeps nothing.
    _keeps = True

    def __init__(self, rules: RuleSet, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._visit = Visit(rules, Shelf(self.send), self._show, route)
        self._at = 0
        self._drawn: tuple[Screen, int] | None = None
        self._answering = self._seen = False
        self.on_msg(self._receive)

    def _show(self, screen: Screen) -> None:
        if self._screen:
            self._screen.close()
        self._screen = screen
        screen.open(self._draw)
        self._draw()

    def _draw(self) -> None:
        if self._answering or not self._screen:
            return
        moment = (self._screen, self._screen.moment)
        if moment != self._drawn:
            self._drawn = moment
            self._at += 1
        self._offered = self._screen.scene() | self._surroundings()
        self._scene = self._offered

    def _surroundings(self) -> Block:
        """What every scene of this widget has."""
        return {"at": self._at, "notice": NOT_KEPT if self._keeps and not self._visit.shelf.works else ""}

    def _receive(self, _: object, message: object, __: object) -> None:
        before = self._offered
        self._answering = True
        try:
            self._answer(message)
        finally:
            self._answering = False
            self._draw()
        if self._offered == before:
            # The page takes silence for a dead kernel.
            self.send({})

    def _answer(self, message: object) -> None:
        match message:
            case {"opened": str(address), **rest} if not self._seen:
                self._seen = True
                self._answer(rest)
                self._opened(address)
            case {"stored": dict(stored)}:
                self._visit.shelf.receive(stored)
            case {"stored": None}:
                self._visit.shelf.works = False
            # A page replays the taps made while it was offline, and each view of a widget asks for a bot's step.
            case {"at": self._at, "key": str(key), **rest} if key in set(keys_in(self._offered)):
                self._pass_on(key, rest)

    def _pass_on(self, key: str, detail: dict[object, object]) -> None:
        assert self._screen
        match detail:
            case {"onto": str(onto)} if onto in set(keys_in(self._offered)):
                self._screen.drag(key, onto)
            case {"text": str(text)} if len(text) <= LONGEST_TEXT:
                self._screen.write(key, text)
            case {} if not detail:
                self._screen.tap(key)

    def _opened(self, address: str) -> None:
        """The first view of this widget is on a page, and the shelf has what its browser keeps."""

    def close(self) -> None:
        if self._screen:
            self._screen.close()
        super().close()
