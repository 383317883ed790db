"""The one anywidget: it shows a screen's scene, and passes on the page's messages."""

from collections.abc import Iterator
from typing import Any

import anywidget
import traitlets

from kingswidget.widgets import assets
from kingswidget.widgets.screens.screen import Screen

LONGEST_MESSAGE = 2_000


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

    def __init__(self, screen: Screen, **kwargs: Any) -> None:
        self._screen = screen
        self._at = 0
        self._drawn: tuple[Screen, int] | None = None
        self._answering = False
        super().__init__(**kwargs)
        self._show(screen)
        self.on_msg(self._receive)

    def _show(self, screen: Screen) -> None:
        if screen is not self._screen:
            self._screen.close()
        self._screen = screen
        screen.changed = self._draw
        self._draw()

    def _draw(self) -> None:
        if self._answering:
            return
        moment = (self._screen, self._screen.moment)
        if moment != self._drawn:
            self._drawn = moment
            self._at += 1
        self._offered = self._screen.scene() | {"at": self._at}
        self._scene = self._offered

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
            self.send("heard")

    def _answer(self, message: object) -> None:
        match message:
            # A page replays the taps made while it was offline, and each view of a widget asks for a bot's step.
            case {"at": self._at, "key": str(key), **rest} if key in (offered := set(keys_in(self._offered))):
                match rest:
                    case {"onto": str(onto)} if onto in offered:
                        self._screen.drag(key, onto)
                    case {"text": str(text)} if len(text) <= LONGEST_MESSAGE:
                        self._screen.write(key, text)
                    case {} if not rest:
                        self._screen.tap(key)

    def close(self) -> None:
        # A widget whose arguments were refused is closed too, without ever having had a screen.
        if "_screen" in vars(self):
            self._screen.close()
        super().close()
