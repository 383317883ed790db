"""The whole page, as a widget."""

from typing import Any

from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.games import PRESETS
from kingswidget.widgets.link import Link, read_link
from kingswidget.widgets.screens.players import PlayersScreen
from kingswidget.widgets.screens.table import Options, TableScreen
from kingswidget.widgets.seating import Seating
from kingswidget.widgets.stage import Stage

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"


class App(Stage):
    """Choose the players, then play. It reads the address that it is opened at, such as ?game=kings&seed=7."""

    def __init__(self, **kwargs: Any) -> None:
        self._link: Link | None = None
        self._seed: int | None = None
        self._options = Options()
        self._players = PlayersScreen(PRESETS[Link().game], self._play)
        super().__init__(self._players, **kwargs)

    def _answer(self, message: object) -> None:
        match message:
            case {"opened": str(query)} if self._link is None:
                self._open(query)
            case _:
                super()._answer(message)

    def _open(self, query: str) -> None:
        problem = ""
        try:
            self._link = read_link(query)
        except InputError as error:
            self._link, problem = Link(), BAD_LINK.format(reason=error)
        self._seed = self._link.seed
        preset = PRESETS[self._link.game]
        self._players = PlayersScreen(preset, self._play)
        self._players.problem = problem
        self._show(self._players)
        if self._link.mode == "play":
            self._play(preset.rules(), Seating(None, preset.rules().players))

    def _play(self, rules: RuleSet, seating: Seating) -> None:
        # The link's seed deals the first match only, or "Play again" would deal the same cards.
        game, self._seed = Game(rules, self._seed), None
        self._show(TableScreen(game, seating, self._options, lambda: self._show(self._players)))
