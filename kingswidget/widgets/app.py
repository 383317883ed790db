"""The whole page, as a widget."""

import os
from typing import Any

from kingswidget.engine.errors import InputError
from kingswidget.games.house_rules import preset_of
from kingswidget.games.presets import PRESETS
from kingswidget.widgets.link import MODES, QUERY_VARIABLE, Link, read_link, write_link
from kingswidget.widgets.scene import Block
from kingswidget.widgets.stage import Stage

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"
LONGEST_PATH = 200


class App(Stage):
    """Choose a game, then learn it, play it, keep its score or ask its referee. It follows the page's address."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(PRESETS["kings"].rules(), **kwargs)
        self._visit.whole_app = True
        self._visit.go("home")

    def _answer(self, message: object, data: bytes | None = None) -> None:
        match message:
            # The browser's back or forward button.
            case {"went": str(address)}:
                self._opened(address)
            case _:
                super()._answer(message, data)

    def _opened(self, address: str) -> None:
        visit = self._visit
        query, _, path = address.partition("#")
        path = path if len(path) <= LONGEST_PATH else ""
        try:
            link = read_link(query)
            if link == Link() and not path:
                link = read_link(os.environ.get(QUERY_VARIABLE, ""))
        except InputError as error:
            link, path, visit.problem = Link(), "", BAD_LINK.format(reason=error)
        visit.rules, visit.seed = link.rules or PRESETS[link.game or "kings"].rules(), link.seed
        visit.go(path or link.mode or ("menu" if link.game else "home"))

    def _surroundings(self) -> Block:
        """The address that would lead back here. The part after "#" is private, and may change."""
        visit = self._visit
        mode = visit.path.partition("/")[0]
        try:
            query = write_link(None if mode == "home" else visit.rules, mode if mode in MODES else None)
        except InputError:
            # An uploaded game may have rules too long for any link. The menu can still carry it on.
            query = f"?game={preset_of(visit.rules)}"
        if visit.seed is not None:
            query += f"{'&' if query else '?'}seed={visit.seed}"
        private = "" if visit.path in (*MODES, "menu") else f"#{visit.path}"
        return super()._surroundings() | {"address": query + private}
