"""The whole app's first screens: choosing a game, and what to do in it."""

from collections.abc import Sequence
from functools import partial

from kingswidget.app import classroom, saved, share
from kingswidget.app.backup import download_a_backup
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.pad import PADS
from kingswidget.app.share import offers, share_button
from kingswidget.app.shell.feature import Route
from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store import backup
from kingswidget.companion.form import cautioned
from kingswidget.engine.presets import alike, is_usual, preset_of
from kingswidget.engine.spec import games, spec_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Sheet, Upload
from kingswidget.ui.scenes.build import caution, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import listed, msg

LEAD = msg("The table explains every rule as you play.")
RULES_ARE_ON = msg("Your house rules are on.")
ASSIGNED = msg("You are playing by the rules that you were sent.")
USE_OURS, USE_THE_USUAL = msg("Use our house rules instead"), msg("Use the usual rules instead")
CHOSEN = msg("The lessons that were chosen for you.")
SAVED_UNDER = msg("Your saved games and score pads are under {games}.")
SWITCH = msg("Switch to {game}")
WITH_REAL_CARDS = msg("With real cards")
MORE, OTHER_GAMES = msg("Rules and more"), msg("Other games")


def _open_menu(nav: Navigation, setup: Setup, preset: str) -> None:
    LastUsed(setup.store).note(preset)
    setup.choose_game(preset)
    nav.go("menu")


class HomeScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup, open_a_file: Upload) -> None:
        self._nav, self._platform, self._setup, self._open_a_file = nav, platform, setup, open_a_file
        if setup.assigned:
            setup.end_assignment()

    def scene(self) -> Page:
        nav, platform, setup, tiles = self._nav, self._platform, self._setup, []
        for spec in games().values():
            presets = {each.name: each for each in spec.presets}
            used = presets[LastUsed(setup.store).among(presets)]
            pitch = used.pitch(setup.house.ours(used.name).rules if setup.seed is None else used.rules())
            key, choose = f"game/{spec.presets[0].name}", partial(_open_menu, nav, setup, used.name)
            tiles.append(Button(key, spec.title, choose, "tile", detail=pitch, cards=used.cover))
        teachers = Button("go/teach", classroom.FOR_TEACHERS, lambda: classroom.go_to_teachers(nav, setup))
        more = [
            *share.join_with_a_code(platform),
            self._open_a_file,
            teachers,
            share_button(nav, platform, offers.first_page),
        ]
        items = [Box("tiles", tiles), Box("actions small", more), platform.language_choice.switch()]
        return Page(labels.LEARN_A_CARD_GAME, LEAD, items, style="broad")


class MenuScreen(Screen):
    """A game's menu: eight controls at most, and the saved work to carry on. The rest is under "Rules and more"."""

    def __init__(
        self, nav: Navigation, platform: Platform, setup: Setup, routes: Sequence[Route], open_a_file: Upload
    ) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._routes, self._open_a_file = routes, open_a_file

    def _section(self, section: str, style: str = "") -> list[Button]:
        spec = spec_of(self._setup.rules)
        return [
            self._nav.link(route.name, route.menu.label, style, route.menu.detail)
            for route in self._routes
            if route.menu and route.menu.section == section and route.suits(spec)
        ]

    def scene(self) -> Page:
        nav, platform, setup, rules = self._nav, self._platform, self._setup, self._setup.rules
        preset, course = preset_of(rules), setup.course
        main = self._section("main", "mode")
        if course:
            main[0].detail = course.title or CHOSEN
        more = Button("open/more", MORE, partial(nav.show_sheet, self._more))
        items: list[Block] = [
            *caution(cautioned(rules)),
            Box("modes", [*main, share.play_together(nav, platform, setup)]),
            *saved.newest(nav, setup),
            *([Box("choice", helps, WITH_REAL_CARDS)] if (helps := self._section("real cards")) else []),
            *self._whose_rules(),
            Box("actions small", [more, nav.link("home", OTHER_GAMES)]),
        ]
        return Page(preset.title, preset.pitch(rules), [Box("paper", items)], cover=preset.cover, style="menu")

    def _whose_rules(self) -> list[Block]:
        setup, rules = self._setup, self._setup.rules
        if not alike(rules, ours := setup.house.ours(rules.preset).rules):
            leave = Button("rules/leave", USE_THE_USUAL if is_usual(ours) else USE_OURS, setup.end_assignment)
            return [text(ASSIGNED, "name"), leave]
        not_played = spec_of(rules).not_played
        return [
            *self._other_presets(),
            *([text(not_played, "quiet")] if not_played else []),
            *([] if is_usual(rules) else [text(RULES_ARE_ON, "name")]),
        ]

    def _other_presets(self) -> list[Block]:
        nav, setup = self._nav, self._setup
        spec, preset = spec_of(setup.rules), preset_of(setup.rules)
        switches = [
            Button(f"game/{each.name}", SWITCH(game=each.title), partial(_open_menu, nav, setup, each.name))
            for each in spec.presets
            if each != preset
        ]
        if not switches:
            return []
        holding = [
            each
            for each in spec.presets
            if setup.store.library(MATCHES).listing(each.name) or setup.store.library(PADS).listing(each.name)
        ]
        # Say which other preset has the saved games, or this menu would look as if they were lost.
        if holding and preset not in holding:
            said = [text(SAVED_UNDER(games=listed(each.title for each in holding)), "name")]
        else:
            said = [] if holding else [text(spec.which_preset, "quiet")]
        return [*said, Box("actions small", switches)]

    def _more(self) -> Sheet:
        nav, platform, setup = self._nav, self._platform, self._setup
        files: list[Block] = [share_button(nav, platform, partial(offers.game_in_force, setup)), self._open_a_file]
        files += [download_a_backup(platform, setup.store)] if backup.is_worth_making(setup.store) else []
        items = [Box("actions", self._section("more")), Box("actions", files)]
        close = Button("close", labels.BACK, nav.close_sheet, "primary")
        return Sheet(MORE, items, [close], "small")
