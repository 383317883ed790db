"""Choosing the players: for a new match, or for a saved one that does not say who was playing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import BOT_NAMES, Seating
from kingswidget.app.matches.stored import MATCHES, match_of
from kingswidget.app.play.stored import PlayersDraft
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine import saves
from kingswidget.engine.bots import bot, levels_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import GAME
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.players import LEVELS, LONGEST_NAME, read_name
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import PLAYER
from kingswidget.ui import labels
from kingswidget.ui.labels import HOW_MANY, HOW_WELL, NAME_OF
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input, Upload
from kingswidget.ui.scenes.build import choice, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import listed, msg

with on_first_use(globals()):
    from kingswidget.companion.party import rules_by_size

PARTNERS, PAIR = msg("Partners sit opposite: player {pairs}."), msg("{one} with {other}")
TEAMS = msg("There are two teams, who sit in turn. Those next to you are on the other team.")
WHO, WHO_LEAD = msg("Who is playing?"), msg("This saved game does not say. Nobody moves until you have chosen.")
OTHER_COUNTS = msg("Your house rules do not work with any other number of players.")
SAME_NAME = msg("Two players are called {name}. Change a name, so that you can tell them apart.")
KINDS = {"person": msg("Person"), "bot": msg("Computer")}
LEVEL_NAMES = dict(zip(LEVELS, (msg("Easy"), msg("Normal", "a level"), msg("Expert")), strict=True))


def level_choice(rules: RuleSet, chosen: str, choose: Callable[[str], object]) -> list[Block]:
    """Only the levels that the game has, and nothing if it has just one."""
    levels = {level: LEVEL_NAMES[level] for level in levels_of(rules)}
    return [choice(HOW_WELL, "level", levels, chosen, choose)] if len(levels) > 1 else []


def receive_game(nav: Navigation, setup: Setup, name: str, data: bytes) -> None:
    sit_down(nav, setup, setup.take_up(MATCHES, match_of(saves.from_bytes(data, name))))


def open_a_game(nav: Navigation, setup: Setup) -> Upload:
    return Upload("game", labels.OPEN_A_SAVED_GAME, partial(receive_game, nav, setup), GAME.limit)


def sit_down(nav: Navigation, setup: Setup, match: Match) -> None:
    """Go to the table. Forget the link's seed unless it dealt this match, or the table would deal a new one."""
    setup.seed = setup.seed if setup.seed == record_of(match.game).seed else None
    nav.go("play")


def remember_players(setup: Setup, seating: Seating) -> None:
    """Fill in the players form with the people and bots who last sat at the table."""
    draft, players = setup.draft("players", PlayersDraft).value, seating.players or []
    draft.count, draft.in_place_of, draft.people = len(seating.names), setup.rules.players, seating.people[:]
    draft.names = ["" if player.level else player.name for player in players]
    draft.level = next((player.level for player in players if player.level), draft.level)


class PlayersScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup, saved: Match | None = None) -> None:
        self._nav, self._platform, self._setup, self._saved = nav, platform, setup, saved
        self._draft = setup.draft("players", PlayersDraft).value

    @property
    def _rules(self) -> RuleSet:
        return self._saved.game.rules if self._saved else self._draft.applied_to(self._setup.rules)

    def scene(self) -> Page:
        rules, nav, setup = self._rules, self._nav, self._setup
        preset, sides = preset_of(rules), rules.sides
        counts = {count: str(count) for count in rules_by_size(self._setup.rules)}
        form: list[Block] = [] if self._saved else [choice(HOW_MANY, "count", counts, rules.players, self._set_count)]
        if form and len(counts) < len(preset.player_counts):
            form.append(text(OTHER_COUNTS, "quiet"))
        form.append(Box("stack", [self._row(seat) for seat in range(rules.players)]))
        if 2 * sides < rules.players:
            form.append(text(TEAMS, "quiet"))
        elif sides < rules.players:
            pairs = listed(PAIR(one=side + 1, other=side + 1 + sides) for side in range(sides))
            form.append(text(PARTNERS(pairs=pairs), "quiet"))
        form += [
            *level_choice(rules, self._draft.level, self._set_level),
            Button("start", labels.CARRY_ON_THE_GAME if self._saved else labels.DEAL_THE_CARDS, self._start, "primary"),
            Box("actions small", [*nav.menu(), open_a_game(nav, setup)]),
        ]
        title, lead = (WHO, WHO_LEAD) if self._saved else (preset.title, preset.pitch(rules))
        return Page(title, lead, [Box("paper", form)], cover=preset.cover, style="")

    def _row(self, seat: int) -> Box:
        person = seat in self._draft.people
        name: Block = text(BOT_NAMES[seat], "name")
        if person:
            label, write = NAME_OF(number=seat + 1), partial(self._set_name, seat)
            name = Input(f"name/{seat}", label, self._name(seat), write, LONGEST_NAME, labels.NAME)
        label, chosen = PLAYER(number=seat + 1), "person" if person else "bot"
        return Box("player", [choice(label, f"seat/{seat}", KINDS, chosen, partial(self._set_kind, seat)), name])

    def _name(self, seat: int) -> str:
        return self._draft.names[seat] if seat < len(self._draft.names) else ""

    def _set_name(self, seat: int, typed: str) -> None:
        self._draft.names = [typed if each == seat else self._name(each) for each in range(len(BOT_NAMES))]

    def _set_kind(self, seat: int, kind: str) -> None:
        others = set(self._draft.people) - {seat}
        self._draft.people = sorted(others | {seat} if kind == "person" else others)

    def _set_count(self, count: int) -> None:
        self._draft.count = replace(self._setup.rules, players=count).players
        self._draft.in_place_of = self._setup.rules.players

    def _set_level(self, level: str) -> None:
        self._draft.level = level

    def _start(self) -> None:
        nav, setup, draft, rules = self._nav, self._setup, self._draft, self._rules
        seats = [
            read_name(self._name(seat)) if seat in draft.people else bot(draft.level) for seat in range(rules.players)
        ]
        seating = Seating(seats)
        if same := seating.namesakes(self._platform.language):
            raise InputError(SAME_NAME(name=same[0]))
        if match := self._saved:
            match.seating = seating
        else:
            match = setup.take_up(MATCHES, Match(Game(rules, setup.seed), seating))
        sit_down(nav, setup, match)
