"""Choosing a game."""

from collections.abc import Callable

from kingswidget.games.presets import PRESETS
from kingswidget.widgets.scene import Block, button, group, page
from kingswidget.widgets.screens.screen import Screen

TITLE = "Learn a card game"
LEAD = "Pick a game. The table explains every rule as you play."


class HomeScreen(Screen):
    def __init__(self, choose: Callable[[str], None], problem: str = "") -> None:
        super().__init__()
        self.on_game = choose
        self._problem = problem

    def scene(self) -> Block:
        tiles = [
            button(f"game/{name}", preset.title, "tile", detail=preset.pitch) | {"cards": list(preset.cover)}
            for name, preset in PRESETS.items()
        ]
        return page(TITLE, LEAD, [group("tiles", tiles)], problem=self._problem) | {"style": "broad"}
