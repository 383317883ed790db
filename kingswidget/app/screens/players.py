"""Choosing the players before a match."""

from dataclasses import replace

from kingswidget.app.scene import Block, button, choice, field, group, page, text
from kingswidget.app.screens.match import OPEN_A_GAME, MatchScreen, opened
from kingswidget.app.screens.screen import Screen
from kingswidget.app.seating import BOT_NAMES, Seating
from kingswidget.app.visit import Visit
from kingswidget.engine.bots import Bot, BuiltInBot, bot
from kingswidget.engine.errors import listed
from kingswidget.engine.game import Game
from kingswidget.engine.players import LEVELS, LONGEST_NAME
from kingswidget.engine.presets import preset_of
from kingswidget.engine.words import PLAYER, YOU

PARTNERS = "Partners sit opposite: player {pairs}."
_KINDS = {"person": "Person", "bot": "Computer"}


class PlayersScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._rules = visit.rules
        last = visit.seating or Seating(None, visit.rules.players)
        self._people = set(last.people)
        self._level = next((each.level for each in last.bots.values() if isinstance(each, BuiltInBot)), "normal")
        self._typed = {seat: name for seat in last.people if (name := last.names[seat]) not in (YOU, _label(seat))}

    def on_level(self, level: str) -> None:
        self._level = level

    def on_count(self, count: str) -> None:
        self._rules = replace(self._rules, players=int(count))

    def on_seat(self, detail: str) -> None:
        seat, kind = detail.split("/")
        (self._people.add if kind == "person" else self._people.discard)(int(seat))

    def write(self, key: str, text: str) -> None:
        self._typed[int(key.removeprefix("name/"))] = text

    def on_start(self, _: str) -> None:
        self.visit.show(MatchScreen(self.visit, Game(self._rules, self.visit.seed), self._seating()))

    def receive(self, key: str, name: str, data: bytes) -> None:
        self.visit.show(opened(self.visit, name, data, self._seating()))

    def _seating(self) -> Seating:
        return Seating([self._player(seat) for seat in range(self._rules.players)], self._rules.players)

    def _player(self, seat: int) -> str | Bot:
        if seat not in self._people:
            return bot(self._level)
        alone = len(self._people & set(range(self._rules.players))) == 1
        return self._typed.get(seat, "").strip() or (YOU if alone else _label(seat))

    def scene(self) -> Block:
        preset, players, sides = preset_of(self._rules), self._rules.players, self._rules.sides
        rows = []
        for seat in range(players):
            name = text(BOT_NAMES[seat], "name")
            if seat in self._people:
                label = f"Name of {_label(seat).lower()}"
                name = field(f"name/{seat}", label, self._typed.get(seat, ""), LONGEST_NAME, "Name")
            kind = choice(_label(seat), f"seat/{seat}", _KINDS, "person" if seat in self._people else "bot")
            rows.append(group("player", [kind, name]))
        pairs = listed(f"{side + 1} with {side + 1 + sides}" for side in range(sides))
        form = [
            choice("How many players?", "count", {count: str(count) for count in preset.player_counts}, players),
            group("stack", rows),
            *([text(PARTNERS.format(pairs=pairs), "quiet")] if sides < players else []),
            choice("How well does the computer play?", "level", {each: each.title() for each in LEVELS}, self._level),
            button("start", "Deal the cards", "primary"),
            group("actions small", [*self.visit.menu(), OPEN_A_GAME]),
        ]
        return page(preset.title, preset.pitch, [group("paper", form)], preset.cover)


def _label(seat: int) -> str:
    return PLAYER.format(number=seat + 1)
