"""Choosing the players before a match."""

from collections.abc import Callable

from kingswidget.engine.bots import Bot, bot
from kingswidget.engine.errors import InputError, listed
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import PLAYER, YOU
from kingswidget.games.presets import Preset
from kingswidget.widgets.scene import Block, button, choice, field, group, page, text
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.seating import BOT_NAMES, LONGEST_NAME, Seating

_KINDS = {"person": "Person", "bot": "Computer"}


class PlayersScreen(Screen):
    def __init__(self, preset: Preset, start: Callable[[RuleSet, Seating], None], back: Callable[[], None]) -> None:
        super().__init__()
        self.preset = preset
        self.problem = ""
        self._start = start
        self._back = back
        self._count = preset.rules().players
        self._people = {0}
        self._typed: dict[int, str] = {}

    def on_back(self, _: str) -> None:
        self._back()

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
        except InputError as error:
            self.problem = str(error)
        else:
            self.problem = ""
            self._start(self.preset.rules(players=self._count), seating)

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
            group("actions", [button("back", "Back"), button("start", "Deal the cards", "primary")]),
        ]
        return page(self.preset.title, self.preset.pitch, [group("paper", form)], self.preset.cover, self.problem)


def _partners(rules: RuleSet) -> str:
    pairs = (f"{side + 1} with {side + 1 + rules._sides}" for side in range(rules._sides))
    return f"Partners sit opposite: player {listed(pairs)}."
