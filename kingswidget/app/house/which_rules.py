"""Choosing between our house rules and somebody else's. Whichever is not chosen is kept, one tap away."""

from functools import partial

from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Rival, Setup
from kingswidget.companion.form import form
from kingswidget.companion.parts import Field
from kingswidget.companion.rule_files import Stated
from kingswidget.engine.presets import alike, is_usual, preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import offer, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, msg

HOUSE_RULES = msg("House rules")
TITLE = msg("Which rules?")
KEPT = msg("Whichever you choose, the others stay saved under {entry}.", entry=HOUSE_RULES)
LINK = msg("This link's rules for {game} differ from your house rules.")
ORGANISERS = msg("Whoever set up this page chose other house rules for {game} than yours.")
OTHERS = msg("Your other house rules for {game} are saved.")
THEIRS, OURS, THESE = msg("Theirs: {answer}"), msg("Ours: {answer}"), msg("{question} {answer}")
USE_THEIRS, KEEP_OURS, USE_THOSE, OK = (
    msg("Use their rules"),
    msg("Keep our rules"),
    msg("Use those instead"),
    msg("OK"),
)
OTHER_SETS, USUAL = msg("Other rules that you have had"), msg("The usual rules")
NONE = msg("None", "an answer left empty")
MOST_DIFFERENCES = 3
AND_MORE = msg("There are more differences.")


def _differences(theirs: RuleSet, ours: RuleSet) -> list[tuple[Field, Field]]:
    pairs = zip(form(theirs), form(ours), strict=True)
    return [(one, other) for one, other in pairs if one.value != other.value and one.name != "players"]


def _answer(field: Field) -> Words:
    return field.choices.get(field.value) or field.value.replace("\n", " / ") or NONE


def _take(nav: Navigation, setup: Setup, theirs: Stated) -> None:
    """Make `theirs` our house rules, and offer the replaced ones back in case the tap was a slip."""
    replaced = setup.house.ours(theirs.rules.preset)
    setup.house.adopt(theirs)
    setup.drop_draft("house")
    setup.end_assignment()
    setup.rival = Rival(replaced)
    nav.go(nav.path, tapped=False)


def _decline(setup: Setup, theirs: Stated) -> None:
    setup.house.set_aside(theirs)
    setup.rival = None


def rival_of(nav: Navigation, setup: Setup) -> Rival | None:
    """The other rules to offer now, if they are for the game on show and still differ from ours."""
    rival, rules = setup.rival, setup.rules
    is_due = rival and nav.path != "home" and not setup.assigned and rival.stated.rules.preset == rules.preset
    return rival if rival and is_due and not alike(rival.stated.rules, rules) else None


def other_rules_offer(nav: Navigation, setup: Setup) -> Box | None:
    """A banner that offers the other rules. It appears only in the menu, so that it never interrupts a game."""
    if not (nav.path == "menu" and (rival := rival_of(nav, setup)) and not rival.pressing):
        return None
    theirs = rival.stated
    said, leave_it = (ORGANISERS, KEEP_OURS) if theirs == setup.organisers else (OTHERS, OK)
    return offer(
        said(game=preset_of(setup.rules).title),
        Button("rules/theirs", USE_THOSE, partial(_take, nav, setup, theirs)),
        Button("rules/ours", leave_it, partial(_decline, setup, theirs)),
    )


def other_sets(nav: Navigation, setup: Setup) -> list[Block]:
    """The part of the house-rules form that lists the other rule sets which this browser has kept."""
    preset, rows = setup.rules.preset, list[Block]()
    for number, other in enumerate(setup.house.others(preset)):
        changed = _differences(other.rules, setup.house.ours(preset).rules)
        said = [THESE(question=each.question, answer=_answer(each)) for each, _ in changed]
        said = (
            [USUAL] if is_usual(other.rules) else said[:MOST_DIFFERENCES] + [AND_MORE] * bool(said[MOST_DIFFERENCES:])
        )
        use = Button(f"rules/other/{number}", USE_THOSE, partial(_take, nav, setup, other))
        rows.append(Box("member", [Box("who", list(map(text, said))), use]))
    return [Box("paper", [Heading(OTHER_SETS), *rows])] if rows else []


class WhichRulesScreen(Screen):
    """Asks whether to use a link's rules or ours. It replaces the link's screen until it is answered."""

    def __init__(self, nav: Navigation, setup: Setup, theirs: Stated) -> None:
        self._nav, self._setup, self._theirs = nav, setup, theirs

    def scene(self) -> Page:
        nav, setup, theirs = self._nav, self._setup, self._theirs
        differences: list[Block] = [
            Box(
                "entry",
                [
                    text(one.question, "name"),
                    text(THEIRS(answer=_answer(one))),
                    text(OURS(answer=_answer(other))),
                ],
            )
            for one, other in _differences(theirs.rules, setup.rules)
        ]
        actions = [
            Button("rules/theirs", USE_THEIRS, partial(_take, nav, setup, theirs), "primary"),
            Button("rules/ours", KEEP_OURS, self._keep_ours, "primary"),
        ]
        items = [Box("paper", differences), Box("paper pinned", [text(KEPT, "quiet"), Box("actions", actions)])]
        lead = ORGANISERS if theirs == setup.organisers else LINK
        return Page(TITLE, lead(game=preset_of(setup.rules).title), items)

    def _keep_ours(self) -> None:
        _decline(self._setup, self._theirs)
        self._nav.go(self._nav.path, tapped=False)
