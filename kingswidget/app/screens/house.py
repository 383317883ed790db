"""The house-rules form. Everything else in the app follows what is entered here."""

from functools import partial
from itertools import groupby

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.link import write_link
from kingswidget.app.scenes.blocks import Block, Box, Button, Heading, Input, Upload
from kingswidget.app.scenes.build import are_you_sure, choice, stepper, text, trouble
from kingswidget.app.scenes.scene import Page
from kingswidget.app.screens.screen import Screen
from kingswidget.app.state.drafts import HouseDraft
from kingswidget.companion import rule_files
from kingswidget.companion.form import form, with_answers
from kingswidget.companion.parts import Field
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet

TITLE = "House rules for {game}"
LEAD = "Answer the way your family plays. The table, the lessons, the score pad and the referee will all follow."
OUTCOME = "So your rule is: {rule}"
SHARING = "This browser remembers your answers. Download them to use on another device, or to share."
UNSAVED = "Your changes count once you tap Use these rules."
DOWNLOAD_THEM = "Download your answers to keep them, or to share them."
REPLACE, REPLACE_THEM, KEEP_THEM = "Replace your saved house rules?", "Replace them", "No, keep them"
REPLACING = "This browser keeps other house rules for this game. These would take their place."
LONGEST_ANSWER = 80


class HouseScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._draft = context.draft("house", HouseDraft)
        self._replacing = False

    def _answered(self, answers: dict[str, str]) -> RuleSet:
        return with_answers(self._draft.value.base or self._context.rules, answers)

    def _judged(self) -> tuple[RuleSet, str]:
        """The rules as they stood when the answers last made sense, and what is wrong with them now."""
        answers, wrong = dict(self._draft.value.answers), ""
        while True:
            try:
                return self._answered(answers), wrong
            except InputError as error:
                wrong = wrong or str(error)
                answers.popitem()

    def scene(self) -> Page:
        context, (rules, wrong) = self._context, self._judged()
        items = [
            Box("paper", [Heading(title), *(block for each in fields for block in self._ask(each, wrong))])
            for title, fields in groupby(form(rules), key=lambda each: each.heading)
        ]
        files: list[Block] = [
            Button("usual", labels.BACK_TO_THE_USUAL_RULES, lambda: self._start_from(preset_of(rules).rules())),
            Button("download", labels.DOWNLOAD, self._download),
            Upload("rules", labels.OPEN_A_RULES_FILE, self._receive, rule_files.LARGEST_FILE),
        ]
        use = Box(
            "actions",
            [
                Button("go/menu", labels.CANCEL, self._leave),
                Button("use", labels.USE_THESE_RULES, self._use, "primary"),
            ],
        )
        unsaved = [text(UNSAVED, "quiet")] if rules != context.rules else []
        items += [
            Box("paper", [Box("actions", files), text(SHARING if context.storage.works else DOWNLOAD_THEM, "quiet")]),
            Box("paper pinned", [*unsaved, use]),
        ]
        page = Page(TITLE.format(game=preset_of(rules).title), LEAD, items, announce=wrong)
        if self._replacing:
            page.sheet = are_you_sure(
                REPLACE, REPLACING, KEEP_THEM, self._close, Button("replace", REPLACE_THEM, self._use)
            )
        return page

    def _ask(self, asked: Field, wrong: str) -> list[Block]:
        answers, name = self._draft.value.answers, asked.name
        typed, answer = answers.get(name, asked.value), partial(self._answer, name)
        blocks: list[Block]
        if asked.kind == "choice":
            blocks = [choice(asked.question, f"set/{name}", asked.choices, typed, answer)]
        elif asked.kind == "numbers":
            blocks = [
                text(asked.question, "name"),
                Input(f"numbers/{name}", asked.question, typed, answer, LONGEST_ANSWER),
            ]
        else:
            shown = asked.number if typed in asked.choices else typed
            blocks = [
                stepper(
                    f"number/{name}",
                    asked.question,
                    shown,
                    answer,
                    lambda way: answer(str(asked.number + asked.step * way)),
                )
            ]
            blocks += [
                Button(f"set/{name}/{key}", label, partial(answer, key), "switch", on=typed == key)
                for key, label in asked.choices.items()
            ]
        if asked.outcome and not wrong:
            blocks.append(text(OUTCOME.format(rule=asked.outcome), "aside"))
        return blocks + trouble(wrong if name in list(answers)[-1:] else "")

    def _answer(self, name: str, typed: str) -> None:
        answers = self._draft.value.answers
        answers.pop(name, None)
        answers[name] = typed

    def _start_from(self, rules: RuleSet) -> None:
        self._draft.value = HouseDraft(rules)

    def _receive(self, name: str, data: bytes) -> None:
        rules = rule_files.rules_from_bytes(data, name)
        self._context.choose_game(rules.preset)
        self._context.draft("house", HouseDraft).value = HouseDraft(rules)
        self._context.go("house")

    def _download(self) -> None:
        rules = self._answered(self._draft.value.answers)
        self._context.download("house-rules.toml", rule_files.rules_to_text(rules).encode())

    def _use(self) -> None:
        rules = self._answered(self._draft.value.answers)
        # Rules that fit no link are refused.
        write_link(rules)
        house = self._context.house
        # A form that started from a link's rules has never shown those that it would erase.
        if house.rival(self._context.rules) and house.rival(rules) and not self._replacing:
            self._replacing = True
        else:
            self._context.rules = house.keep(rules)
            self._leave()

    def _close(self) -> None:
        self._replacing = False

    def _leave(self) -> None:
        self._context.drop_draft("house")
        self._context.go("menu")
