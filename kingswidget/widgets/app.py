"""The whole page, as a widget."""

from typing import Any

from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.games.presets import PRESETS
from kingswidget.widgets.link import Link, read_link
from kingswidget.widgets.screens.home import HomeScreen
from kingswidget.widgets.screens.players import PlayersScreen
from kingswidget.widgets.screens.table import Options, TableScreen
from kingswidget.widgets.seating import Seating
from kingswidget.widgets.stage import Stage

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"


class App(Stage):
    """Choose a game and its players, then play. It reads its address, such as ?game=kings&mode=play&seed=7."""

    def __init__(self, **kwargs: Any) -> None:
        self._opened = False
        self._seed: int | None = None
        self._options = Options()
        super().__init__(HomeScreen(self._choose), **kwargs)

    def _answer(self, message: object) -> None:
        match message:
            case {"opened": str(query)} if not self._opened:
                self._opened = True
                try:
                    self._follow(read_link(query))
                except InputError as error:
                    self._show(HomeScreen(self._choose, BAD_LINK.format(reason=error)))
            case _:
                super()._answer(message)

    def _follow(self, link: Link) -> None:
        self._seed = link.seed
        if link.game or link.mode:
            self._choose(link.game or "kings")
        if link.mode == "play":
            rules = self._players.preset.rules()
            self._play(rules, Seating(None, rules.players))

    def _choose(self, name: str) -> None:
        self._players = PlayersScreen(PRESETS[name], self._play, lambda: self._show(HomeScreen(self._choose)))
        self._show(self._players)

    def _play(self, rules: RuleSet, seating: Seating) -> None:
        # The link's seed deals the first match only, or "Play again" would deal the same cards.
        game, self._seed = Game(rules, self._seed), None
        self._show(TableScreen(game, seating, self._options, lambda: self._show(self._players)))
