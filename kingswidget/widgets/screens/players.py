"""Choosing the players before a match."""

from dataclasses import replace

from kingswidget.engine.bots import Bot, bot
from kingswidget.engine.errors import InputError, listed
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import PLAYER, YOU
from kingswidget.games.presets import PRESETS, preset_of
from kingswidget.widgets.scene import Block, button, choice, field, group, page, text
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.screens.table import TableScreen
from kingswidget.widgets.seating import BOT_NAMES, LONGEST_NAME, Seating
from kingswidget.widgets.visit import Visit

_KINDS = {"person": "Person", "bot": "Computer"}


def play(visit: Visit) -> Screen:
    """Straight to the cards, against the computer."""
    return _deal(visit, Seating(None, visit.rules.players), PlayersScreen(visit))


def _deal(visit: Visit, seating: Seating, players: Screen) -> Screen:
    def new_game() -> None:
        # The link's seed deals the first match only, or every match would have the same cards.
        visit.path, visit.seed = "players", None
        visit.show(players)

    return TableScreen(visit, Game(visit.rules, visit.seed), seating, new_game)


class PlayersScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.preset = PRESETS[preset_of(visit.rules)]
        self.problem = ""
        self._count = visit.rules.players
        self._people = {0}
        self._typed: dict[int, str] = {}

    def on_count(self, count: str) -> None:
        self._count = int(count)

    def on_seat(self, detail: str) -> None:
        seat, kind = detail.split("/")
        (self._people.add if kind == "person" else self._people.discard)(int(seat))

    def on_name(self, _: str) -> None:
        """A name is typed, not tapped."""

    def write(self, key: str, text: str) -> None:
        if key.startswith("name/"):
            self._typed[int(key.removeprefix("name/"))] = text

    def on_start(self, _: str) -> None:
        try:
            seating = Seating([self._player(seat) for seat in range(self._count)], self._count)
            rules = replace(self.visit.rules, players=self._count)
        except InputError as error:
            self.problem = str(error)
        else:
            self.problem = ""
            self.visit.rules, self.visit.path = rules, "play"
            self.visit.show(_deal(self.visit, seating, self))

    def _player(self, seat: int) -> str | Bot:
        if seat not in self._people:
            return bot("normal")
        alone = len(self._people & set(range(self._count))) == 1
        return self._typed.get(seat, "").strip() or (YOU if alone else PLAYER.format(number=seat + 1))

    def scene(self) -> Block:
        rows = []
        for seat in range(self._count):
            label = PLAYER.format(number=seat + 1)
            if seat in self._people:
                name = field(f"name/{seat}", f"Name of {label.lower()}", self._typed.get(seat, ""), LONGEST_NAME)
            else:
                name = text(BOT_NAMES[seat], "name")
            kind = choice(label, f"seat/{seat}", _KINDS, "person" if seat in self._people else "bot")
            rows.append(group("player", [kind, name]))
        counts = {count: str(count) for count in self.preset.player_counts}
        rules = self.preset.rules(players=self._count)
        form = [
            choice("How many players?", "count", counts, self._count),
            group("stack", rows),
            *([text(_partners(rules), "quiet")] if rules._sides < rules.players else []),
            group("actions", [*self.visit.menu("Back"), button("start", "Deal the cards", "primary")]),
        ]
        return page(self.preset.title, self.preset.pitch, [group("paper", form)], self.preset.cover, self.problem)


def _partners(rules: RuleSet) -> str:
    pairs = (f"{side + 1} with {side + 1 + rules._sides}" for side in range(rules._sides))
    return f"Partners sit opposite: player {listed(pairs)}."
