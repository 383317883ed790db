"""Choosing between our house rules and somebody else's. Whichever is not chosen is kept, one tap away."""

from functools import partial

from kingswidget.app.shell.context import Context, Rival
from kingswidget.app.shell.screen import Screen
from kingswidget.companion.form import form
from kingswidget.companion.parts import Field
from kingswidget.companion.rule_files import Stated
from kingswidget.engine.presets import alike, is_usual, preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import offer, text
from kingswidget.ui.scenes.scene import Page

TITLE, KEPT = "Which rules?", "Whichever you choose, the others stay saved under House rules."
LINK = "This link's rules for {game} differ from your house rules."
ORGANISERS = "Whoever set up this page chose other house rules for {game} than yours."
OTHERS = "Your other house rules for {game} are saved."
THEIRS, OURS, THESE = "Theirs: {answer}", "Ours: {answer}", "{question} {answer}"
USE_THEIRS, KEEP_OURS, USE_THOSE, OK = "Use their rules", "Keep our rules", "Use those instead", "OK"
OTHER_SETS, USUAL = "Other rules that you have had", "The usual rules"
MOST_DIFFERENCES = 3
AND_MORE = "There are more differences."


def _differences(theirs: RuleSet, ours: RuleSet) -> list[tuple[Field, Field]]:
    pairs = zip(form(theirs), form(ours), strict=True)
    return [(one, other) for one, other in pairs if one.value != other.value and one.name != "players"]


def _answer(field: Field) -> str:
    return field.choices.get(field.value, field.value)


def _take(context: Context, theirs: Stated) -> None:
    """The rules that these replace are then on offer, in case that was a slip."""
    replaced = context.house.ours(theirs.rules.preset)
    context.house.adopt(theirs)
    context.drop_draft("house")
    context.end_assignment()
    context.rival = Rival(replaced)
    context.go(context.path, tapped=False)


def _decline(context: Context, theirs: Stated) -> None:
    context.house.set_aside(theirs)
    context.rival = None


def rival_of(context: Context) -> Rival | None:
    """Only in its own game, and while it still differs from ours."""
    rival, rules = context.rival, context.rules
    is_due = rival and context.path != "home" and not context.assigned and rival.stated.rules.preset == rules.preset
    return rival if rival and is_due and not alike(rival.stated.rules, rules) else None


def other_rules_offer(context: Context) -> Box | None:
    """In the menu, where it stops no game."""
    if not (context.path == "menu" and (rival := rival_of(context)) and not rival.pressing):
        return None
    theirs = rival.stated
    said, leave_it = (ORGANISERS, KEEP_OURS) if theirs == context.organisers else (OTHERS, OK)
    return offer(
        said.format(game=preset_of(context.rules).title),
        Button("rules/theirs", USE_THOSE, partial(_take, context, theirs)),
        Button("rules/ours", leave_it, partial(_decline, context, theirs)),
    )


def other_sets(context: Context) -> list[Block]:
    """For the house-rules form."""
    preset, rows = context.rules.preset, list[Block]()
    for number, other in enumerate(context.house.others(preset)):
        changed = _differences(other.rules, context.house.ours(preset).rules)
        said = [THESE.format(question=each.question, answer=_answer(each)) for each, _ in changed]
        said = (
            [USUAL] if is_usual(other.rules) else said[:MOST_DIFFERENCES] + [AND_MORE] * bool(said[MOST_DIFFERENCES:])
        )
        use = Button(f"rules/other/{number}", USE_THOSE, partial(_take, context, other))
        rows.append(Box("member", [Box("who", list(map(text, said))), use]))
    return [Box("paper", [Heading(OTHER_SETS), *rows])] if rows else []


class WhichRulesScreen(Screen):
    """It stands in front of a link's screen until it is answered."""

    def __init__(self, context: Context, theirs: Stated) -> None:
        self._context, self._theirs = context, theirs

    def scene(self) -> Page:
        context, theirs = self._context, self._theirs
        differences: list[Block] = [
            Box(
                "entry",
                [
                    text(one.question, "name"),
                    text(THEIRS.format(answer=_answer(one))),
                    text(OURS.format(answer=_answer(other))),
                ],
            )
            for one, other in _differences(theirs.rules, context.rules)
        ]
        actions = [
            Button("rules/theirs", USE_THEIRS, partial(_take, context, theirs), "primary"),
            Button("rules/ours", KEEP_OURS, self._keep_ours, "primary"),
        ]
        items = [Box("paper", differences), Box("paper pinned", [text(KEPT, "quiet"), Box("actions", actions)])]
        lead = ORGANISERS if theirs == context.organisers else LINK
        return Page(TITLE, lead.format(game=preset_of(context.rules).title), items)

    def _keep_ours(self) -> None:
        _decline(self._context, self._theirs)
        self._context.go(self._context.path, tapped=False)
