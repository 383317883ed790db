"""The whole page, as a widget."""

from typing import Any

from kingswidget.engine.errors import InputError
from kingswidget.games.presets import PRESETS, preset_of
from kingswidget.widgets.link import read_link
from kingswidget.widgets.scene import Block
from kingswidget.widgets.screens.home import HomeScreen
from kingswidget.widgets.stage import Stage

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"
MODES = ("learn", "play", "rules")


class App(Stage):
    """Choose a game, then learn it, play it or read its rules. It follows its address."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(PRESETS["kings"].rules(), **kwargs)
        self._visit.whole_app = True
        self._visit.go("home")

    def _answer(self, message: object) -> None:
        match message:
            # The browser's back or forward button.
            case {"went": str(address)}:
                self._opened(address)
            case _:
                super()._answer(message)

    def _opened(self, address: str) -> None:
        visit = self._visit
        query, _, path = address.partition("#")
        try:
            link = read_link(query)
        except InputError as error:
            visit.path = "home"
            self._show(HomeScreen(visit, BAD_LINK.format(reason=error)))
            return
        visit.rules, visit.seed = PRESETS[link.game or "kings"].rules(), link.seed
        visit.go(path or link.mode or ("menu" if link.game else "home"))

    def _surroundings(self) -> Block:
        """The address that would lead back here. The part after "#" is private, and may change."""
        visit = self._visit
        mode = visit.path.partition("/")[0]
        parts = [] if mode == "home" else [f"game={preset_of(visit.rules)}"]
        parts += [f"mode={mode}"] * (mode in MODES) + [f"seed={visit.seed}"] * (visit.seed is not None)
        private = "" if visit.path in (*MODES, "home", "menu") else f"#{visit.path}"
        return super()._surroundings() | {"address": "?" * bool(parts) + "&".join(parts) + private}
