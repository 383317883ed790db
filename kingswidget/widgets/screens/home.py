"""The App's first two screens: choosing a game, and choosing what to do with it."""

from kingswidget.games.presets import PRESETS, preset_of
from kingswidget.widgets.scene import Block, button, group, page
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.visit import Visit

TITLE = "Learn a card game"
LEAD = "Pick a game. The table explains every rule as you play."
MAIN = {
    "learn": ("Learn", "Short lessons. Start here."),
    "play": ("Play", "Against the computer."),
    "rules": ("Rules", "Each one with pictures."),
}
MORE = {"players": "Choose players", "watch": "Watch a round", "home": "Other games"}


class HomeScreen(Screen):
    def __init__(self, visit: Visit, problem: str = "") -> None:
        super().__init__(visit)
        self._problem = problem

    def on_game(self, name: str) -> None:
        self.visit.rules, self.visit.known = PRESETS[name].rules(), None
        self.visit.go("menu")

    def scene(self) -> Block:
        tiles = [
            button(f"game/{name}", preset.title, "tile", detail=preset.pitch) | {"cards": list(preset.cover)}
            for name, preset in PRESETS.items()
        ]
        return page(TITLE, LEAD, [group("tiles", tiles)], problem=self._problem) | {"style": "broad"}


class MenuScreen(Screen):
    def scene(self) -> Block:
        preset = PRESETS[preset_of(self.visit.rules)]
        main = [button(f"go/{path}", label, "mode", detail=detail) for path, (label, detail) in MAIN.items()]
        more = [button(f"go/{path}", label) for path, label in MORE.items()]
        return page(
            preset.title, preset.pitch, [group("paper", [group("modes", main), group("actions", more)])], preset.cover
        )
