"""The whole app's first screens: choosing a game, whose rules to play by, and what to do."""

from functools import partial
from typing import NamedTuple

from kingswidget.app import offers
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Block, Box, Button
from kingswidget.app.scenes.build import caution, choice, text
from kingswidget.app.scenes.scene import Page
from kingswidget.app.screens import kept, teach, together
from kingswidget.app.screens.backup import download_a_backup, open_a_backup
from kingswidget.app.screens.players import open_a_game
from kingswidget.app.screens.screen import Screen
from kingswidget.app.screens.share import share_button
from kingswidget.app.screens.sharing import open_a_course
from kingswidget.app.state import backup
from kingswidget.companion.form import cautioned, form
from kingswidget.engine.errors import listed
from kingswidget.engine.presets import alike, is_usual, preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import GAMES, spec_of

TITLE = "Learn a card game"
LEAD = "The table explains every rule as you play."
RULES_ARE_ON = "Your house rules are on."
BORROWED_RULES = "House rules from a link or a saved game are on."
ORGANISERS_RULES = "The house rules of whoever set up this page are on."
NOT_THE_ORGANISERS = "Whoever set up this page has chosen other house rules than these."
USE_THE_ORGANISERS = "Use this page's house rules"
COURSE_RULES = "The house rules of your teacher's course are on."
NOT_OUR_RULES = "These are not the house rules that this browser keeps."
SAVED_UNDER = "Your saved games and score pads are under {games}."
USE_OURS = "Use our house rules"
WHICH_RULES = "Which rules?"
NOT_ERASED = "Whichever you choose, your house rules stay saved."
OURS = "Ours: {answer}"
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
    "teach": teach.TITLE,
    "home": "Other games",
}


class _Dispute(NamedTuple):
    """What to say of the rules that stand against the browser's own."""

    lead: str
    answer: str
    button: str


LINK = _Dispute(
    "This link's rules for {game} differ from the house rules that this browser keeps.",
    "In the link: {answer}",
    "Use the link's rules",
)
USUAL_LINK = _Dispute(
    "This link is for the usual rules of {game}, but this browser keeps house rules.",
    "Usually: {answer}",
    "Use the usual rules",
)
ORGANISERS = _Dispute(
    "Whoever set up this page chose house rules for {game}. They differ from those that this browser keeps.",
    "On this page: {answer}",
    USE_THE_ORGANISERS,
)
OTHER_TAB = _Dispute(
    "Your house rules for {game} were changed in another tab.", "In this tab: {answer}", "Keep this tab's rules"
)


def _open(context: Context, path: str, preset: str) -> None:
    context.choose_game(preset)
    context.go(path)


def _pick_preset(context: Context, preset: str) -> None:
    context.last_used.note(preset)
    _open(context, "menu", preset)


def _saved_elsewhere(context: Context) -> list[Block]:
    """Or a menu with nothing to carry on would look as if the game's saves were lost."""
    presets = spec_of(context.rules).presets
    holding = [each for each in presets if context.games.listing(each.name) or context.pads.listing(each.name)]
    if not holding or preset_of(context.rules) in holding:
        return []
    return [text(SAVED_UNDER.format(games=listed(each.title for each in holding)), "name")]


def _rules_button(context: Context, key: str, label: str, rules: RuleSet, style: str = "") -> Button:
    def use() -> None:
        context.rules = context.house.choose(rules)
        context.go(context.path, tapped=False)

    return Button(f"game/{rules.preset}/{key}", label, use, style)


def _are_the_organisers(context: Context) -> bool:
    return context.organisers is not None and alike(context.organisers, context.rules)


def _back_to_the_organisers(context: Context) -> list[Block]:
    """An old link or bookmark holds the rules as they were, and the organiser may have changed them since."""
    theirs = context.organisers
    if theirs is None or theirs.preset != context.rules.preset or _are_the_organisers(context):
        return []
    return [text(NOT_THE_ORGANISERS, "name"), _rules_button(context, "organisers", USE_THE_ORGANISERS, theirs)]


class HomeScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        tiles = []
        for spec in GAMES.values():
            first, title = spec.presets[0], spec.definition.title
            presets = {each.name: each for each in spec.presets}
            used = presets[self._context.last_used.among(presets)]
            choose = partial(_open, self._context, "menu", used.name)
            pitch = used.pitch(self._rules_of(used.rules()))
            tiles.append(Button(f"game/{first.name}", title, choose, "tile", detail=pitch, cards=used.cover))
        context = self._context
        teachers = Button("go/teach", teach.TITLE, partial(teach.go_to_teachers, context))
        more: list[Block] = [
            *together.join(context),
            open_a_course(context),
            teachers,
            open_a_game(context),
            open_a_backup(context),
        ]
        more.append(share_button(context, offers.first_page))
        return Page(TITLE, LEAD, [Box("tiles", tiles), Box("actions small", more)], style="broad")

    def _rules_of(self, usual: RuleSet) -> RuleSet:
        """What a game would be played by. Asking what is in force would settle that for every game."""
        context = self._context
        return context.rules if context.rules.preset == usual.preset else context.house.rival(usual) or usual


class MenuScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context, rules = self._context, self._context.rules
        preset, spec = preset_of(rules), spec_of(rules)
        items: list[Block] = []
        if len(spec.presets) > 1:
            (question, advice), variants = spec.which_preset, {each.name: each.variant for each in spec.presets}
            items += [
                choice(question, "game", variants, preset.name, partial(_pick_preset, context)),
                text(advice, "quiet"),
                *_saved_elsewhere(context),
            ]
        packed, own = context.courses.teachers(rules.preset), context.house.rival(rules)
        if packed and alike(packed.course.rules, rules):
            items += [text(COURSE_RULES, "name")] if own or not is_usual(rules) else []
            items += [_rules_button(context, "kept", USE_OURS, own)] if own else []
        elif own:
            items += [text(NOT_OUR_RULES, "name"), _rules_button(context, "kept", USE_OURS, own)]
        elif not is_usual(rules):
            borrowed = ORGANISERS_RULES if _are_the_organisers(context) else BORROWED_RULES
            items.append(text(RULES_ARE_ON if context.house.has_own(rules.preset) else borrowed, "name"))
        items += _back_to_the_organisers(context)
        items += caution(cautioned(rules))
        saved, more = kept.newest(context), [context.link(path, label) for path, label in MORE.items()]
        more.append(share_button(context, partial(offers.game_in_force, context)))
        if backup.is_worth_making(context.storage):
            more.append(download_a_backup(context))
        modes = MAIN | ({"learn": (MAIN["learn"][0], packed.course.title)} if packed and packed.course.title else {})
        main: list[Block] = [context.link(path, label, "mode", detail) for path, (label, detail) in modes.items()]
        main.insert(2, together.play_together(context))
        items += [
            Box("modes", main),
            *saved,
            Box("actions small", [*more, open_a_backup(context)]),
        ]
        return Page(preset.title, preset.pitch(rules), [Box("paper", items)], cover=preset.cover, style="")


def which_rules(context: Context, *, waits: bool) -> Screen | None:
    """The question, if it is due. A link's comes at once. Another tab's change `waits`, so as not to stop a game."""
    house, rules = context.house, context.rules
    if own := context.rely_on(partial(house.disputed, rules)):
        words = USUAL_LINK if is_usual(rules) else ORGANISERS if _are_the_organisers(context) else LINK
        return WhichRulesScreen(context, own, words)
    if not waits and (own := context.rely_on(partial(house.changed_elsewhere, rules))):
        return WhichRulesScreen(context, own, OTHER_TAB)
    return None


class WhichRulesScreen(Screen):
    """It stands in front of a screen, until somebody chooses between the tab's rules and the browser's own."""

    def __init__(self, context: Context, own: RuleSet, words: _Dispute) -> None:
        self._context, self._own, self._words = context, own, words

    def scene(self) -> Page:
        context, rules = self._context, self._context.rules
        lead, answer, use = self._words
        differences = []
        for theirs, ours in zip(form(rules), form(self._own), strict=True):
            if theirs.value != ours.value:
                answers = [
                    text(template.format(answer=each.choices.get(each.value, each.value)))
                    for template, each in ((answer, theirs), (OURS, ours))
                ]
                differences.append(Box("entry", [text(theirs.question, "name"), *answers]))
        actions = [
            _rules_button(context, "link", use, rules, "primary"),
            _rules_button(context, "kept", USE_OURS, self._own, "primary"),
        ]
        items = [Box("paper", differences), Box("paper pinned", [text(NOT_ERASED, "quiet"), Box("actions", actions)])]
        return Page(WHICH_RULES, lead.format(game=preset_of(rules).title), items)
