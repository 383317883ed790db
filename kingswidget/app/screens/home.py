"""The App's first two screens: choosing a game, and choosing what to do with it."""

from kingswidget.app.keeper import Keeper
from kingswidget.app.scene import Block, button, choice, group, page, text
from kingswidget.app.screens.house import kept_rules
from kingswidget.app.screens.screen import Screen
from kingswidget.companion.rule_files import rules_to_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import changes
from kingswidget.games import PRESETS

TITLE = "Learn a card game"
LEAD = "Pick a game. The table explains every rule as you play."
OWN_RULES = "Your house rules are on."
CANASTAS = {"canasta": "Family: short rules", "classic-canasta": "Classic: full rules"}
WHICH_CANASTA = "Family is easier to learn. Choose Classic if your pile can freeze, or you need a canasta to go out."
MAIN = {
    "learn": ("Learn", "Short lessons. Start here."),
    "play": ("Play", "Against the computer."),
    "score": ("Keep score", "For real cards."),
    "ask": ("Ask the referee", "Is that allowed?"),
    "rules": ("Rules", "With pictures."),
}
MORE = {
    "players": "Choose players",
    "watch": "Watch a round",
    "house": "House rules",
    "party": "Party sheet",
    "home": "Other games",
}
SHOWN_AT_FIRST = 2


class _Choosing(Screen):
    def on_game(self, name: str) -> None:
        name = name.removesuffix("/kept")
        self.visit.known = None
        try:
            self.visit.rules = kept_rules(self.visit, name)
        except InputError as error:
            self.visit.rules = PRESETS[name].rules()
            self.visit.problem = f"The house rules in this browser cannot be read, so these are the usual ones. {error}"
        self.visit.go("menu")


class HomeScreen(_Choosing):
    def scene(self) -> Block:
        tiles = [
            button(f"game/{name}", "Canasta" if name in CANASTAS else preset.title, "tile", detail=preset.pitch)
            | {"cards": list(preset.cover)}
            for name, preset in PRESETS.items()
            if name != "classic-canasta"
        ]
        return page(TITLE, LEAD, [group("tiles", tiles)]) | {"style": "broad"}


class MenuScreen(_Choosing):
    _all_kept = False

    def on_older(self, _: str) -> None:
        self._all_kept = True

    def scene(self) -> Block:
        name = self.visit.rules.preset
        main = [button(f"go/{path}", label, "mode", detail=detail) for path, (label, detail) in MAIN.items()]
        items = (
            [choice("Which Canasta?", "game", CANASTAS, name), text(WHICH_CANASTA, "quiet")] if name in CANASTAS else []
        )
        if changes(self.visit.rules).keys() - {"players"}:
            items.append(text(OWN_RULES, "name"))
        elif self.visit.shelf.items.get(f"rules/{name}") not in (None, rules_to_text(self.visit.rules)):
            # A link says exactly which rules it means, so the ones kept here are only offered.
            items.append(button(f"game/{name}/kept", "Use our house rules"))
        items += [group("modes", main), *self._kept(name)]
        items.append(group("actions small", [button(f"go/{path}", label) for path, label in MORE.items()]))
        return page(PRESETS[name].title, PRESETS[name].pitch, [group("paper", items)], PRESETS[name].cover)

    def _kept(self, name: str) -> list[Block]:
        found = [
            (kept.time, button(f"go/{path}/{kept.id}", label, "kept", detail=kept.summary))
            for kind, path, label in (("game", "play", "Carry on a game"), ("pad", "score", "Carry on a score pad"))
            for kept in Keeper(self.visit.shelf, kind, name).all()
            if kept.preset == name
        ]
        buttons = [each for _, each in sorted(found, key=lambda pair: -pair[0])]
        if len(buttons) > SHOWN_AT_FIRST and not self._all_kept:
            buttons[SHOWN_AT_FIRST:] = [button("older", "Older ones")]
        return [group("actions small", buttons)] if buttons else []
