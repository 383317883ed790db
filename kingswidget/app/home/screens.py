"""The whole app's first screens: choosing a game, and what to do in it."""

from functools import partial

from kingswidget.app.backup.buttons import download_a_backup
from kingswidget.app.classroom import teach
from kingswidget.app.home.opening import open_a_file
from kingswidget.app.saved import screen
from kingswidget.app.share import offers, together
from kingswidget.app.share.sheet import share_button
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store import backup
from kingswidget.companion.form import cautioned
from kingswidget.engine.errors import listed
from kingswidget.engine.presets import alike, is_usual, preset_of
from kingswidget.engine.spec import games, spec_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Sheet
from kingswidget.ui.scenes.build import caution, text
from kingswidget.ui.scenes.scene import Page

TITLE = "Learn a card game"
LEAD = "The table explains every rule as you play."
RULES_ARE_ON = "Your house rules are on."
ASSIGNED = "You are playing by the rules that you were sent."
USE_OURS, USE_THE_USUAL = "Use our house rules instead", "Use the usual rules instead"
CHOSEN = "The lessons that were chosen for you."
SAVED_UNDER = "Your saved games and score pads are under {games}."
SWITCH = "Switch to {game}"
ON_SCREEN = {"learn": ("Learn", "Short lessons. Start here."), "play": ("Play", "Against the computer.")}
WITH_REAL_CARDS = "With real cards"
AT_A_TABLE = {"score": "Keep score", "ask": "Ask the referee"}
MORE, OTHER_GAMES = "Rules and more", "Other games"
THE_REST = {
    "rules": "Rules",
    "house": "House rules",
    "players": "Choose players",
    "watch": "Watch a round",
    "party": "Party sheet",
    "kept": screen.TITLE,
    "teach": teach.TITLE,
}


def _open_menu(context: Context, preset: str) -> None:
    context.last_used.note(preset)
    context.choose_game(preset)
    context.go("menu")


class HomeScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context, tiles = self._context, []
        for spec in games().values():
            presets = {each.name: each for each in spec.presets}
            used = presets[context.last_used.among(presets)]
            pitch = used.pitch(context.house.ours(used.name).rules if context.seed is None else used.rules())
            key, choose = f"game/{spec.presets[0].name}", partial(_open_menu, context, used.name)
            tiles.append(Button(key, spec.definition.title, choose, "tile", detail=pitch, cards=used.cover))
        teachers = Button("go/teach", teach.TITLE, partial(teach.go_to_teachers, context))
        more = [*together.join(context), open_a_file(context), teachers, share_button(context, offers.first_page)]
        return Page(TITLE, LEAD, [Box("tiles", tiles), Box("actions small", more)], style="broad")


class MenuScreen(Screen):
    """It has eight controls at most, and what there is to carry on. The rest are one tap further."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context, rules = self._context, self._context.rules
        preset, course = preset_of(rules), context.course
        modes = ON_SCREEN | ({"learn": (ON_SCREEN["learn"][0], course.title or CHOSEN)} if course else {})
        main = [context.link(path, label, "mode", detail) for path, (label, detail) in modes.items()]
        more = Button("open/more", MORE, partial(setattr, context, "sheet", self._more))
        items: list[Block] = [
            *caution(cautioned(rules)),
            Box("modes", [*main, together.play_together(context)]),
            *screen.newest(context),
            Box("choice", [context.link(path, label) for path, label in AT_A_TABLE.items()], WITH_REAL_CARDS),
            *self._whose_rules(),
            Box("actions small", [more, context.link("home", OTHER_GAMES)]),
        ]
        return Page(preset.title, preset.pitch(rules), [Box("paper", items)], cover=preset.cover, style="menu")

    def _whose_rules(self) -> list[Block]:
        context, rules = self._context, self._context.rules
        if not alike(rules, ours := context.house.ours(rules.preset).rules):
            leave = Button("rules/leave", USE_THE_USUAL if is_usual(ours) else USE_OURS, context.end_assignment)
            return [text(ASSIGNED, "name"), leave]
        return self._other_presets() + ([] if is_usual(rules) else [text(RULES_ARE_ON, "name")])

    def _other_presets(self) -> list[Block]:
        context = self._context
        spec, preset = spec_of(context.rules), preset_of(context.rules)
        switches = [
            Button(f"game/{each.name}", SWITCH.format(game=each.title), partial(_open_menu, context, each.name))
            for each in spec.presets
            if each != preset
        ]
        if not switches:
            return []
        holding = [each for each in spec.presets if context.games.listing(each.name) or context.pads.listing(each.name)]
        # A menu with nothing to carry on would otherwise look as if the game's saves were lost.
        if holding and preset not in holding:
            said = [text(SAVED_UNDER.format(games=listed(each.title for each in holding)), "name")]
        else:
            said = [] if holding else [text(spec.which_preset, "quiet")]
        return [*said, Box("actions small", switches)]

    def _more(self) -> Sheet:
        context = self._context
        files: list[Block] = [share_button(context, partial(offers.game_in_force, context)), open_a_file(context)]
        files += [download_a_backup(context)] if backup.is_worth_making(context.storage) else []
        items = [Box("actions", [context.link(path, label) for path, label in THE_REST.items()]), Box("actions", files)]
        close = Button("close", labels.BACK, partial(setattr, context, "sheet", None), "primary")
        return Sheet(MORE, items, [close], "small")
