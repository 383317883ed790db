"""The house-rules form. Everything else in the App follows what is entered here."""

from itertools import groupby

from kingswidget.app.link import write_link
from kingswidget.app.scene import Block, button, choice, field, group, heading, page, stepper, text, trouble, upload
from kingswidget.app.screens.screen import Screen
from kingswidget.app.visit import Visit
from kingswidget.companion import rule_files as house_rules
from kingswidget.companion.form import form, with_answers
from kingswidget.companion.parts import Field
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.games import PRESETS

LEAD = "Answer the way your family plays. The table, the lessons, the score pad and the referee will all follow."
OUTCOME = "So your rule is: {rule}"
LONGEST_ANSWER = 80
SHARING = "This browser remembers your answers. Download them to use on another device, or to share."


def kept_rules(visit: Visit, preset: str) -> RuleSet:
    """The house rules last entered in this browser for a game, or else its usual ones."""
    kept = visit.shelf.items.get(f"rules/{preset}")
    return house_rules.rules_from_text(kept) if kept else PRESETS[preset].rules()


class HouseScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._preset = visit.rules.preset
        self._start_from(visit.rules)

    def _start_from(self, rules: RuleSet) -> None:
        # Some answers are right only together, so they are all kept as typed and judged as a whole.
        self._base = self._rules = rules
        self._answers: dict[str, str] = {}
        self._wrong: tuple[str, str] | None = None

    def _answer(self, name: str, typed: str) -> None:
        self._answers[name] = typed
        try:
            self._rules, self._wrong = with_answers(self._base, self._answers), None
        except InputError as error:
            self._wrong = name, str(error)

    def on_set(self, detail: str) -> None:
        self._answer(*detail.split("/", 1))

    def on_number(self, detail: str) -> None:
        name, _, direction = detail.partition("/")
        asked = next(each for each in form(self._rules) if each.name == name)
        self._answer(name, str(asked.number + asked.step * int(direction)))

    def write(self, key: str, text: str) -> None:
        self._answer(key.partition("/")[2], text)

    def on_usual(self, _: str) -> None:
        self._start_from(PRESETS[self._preset].rules())

    def on_use(self, _: str) -> None:
        rules = self._checked()
        write_link(rules)
        self.visit.shelf.put(f"rules/{rules.preset}", house_rules.rules_to_text(rules))
        self.visit.rules, self.visit.known = rules, None
        self.visit.go("menu")

    def on_download(self, _: str) -> None:
        self.visit.download("house-rules.toml", house_rules.rules_to_text(self._checked()).encode())

    def _checked(self) -> RuleSet:
        if self._wrong:
            raise InputError(self._wrong[1])
        return self._rules

    def receive(self, key: str, name: str, data: bytes) -> None:
        self._start_from(house_rules.rules_from_bytes(data, name))
        self._preset = self._rules.preset

    def scene(self) -> Block:
        use = group("actions", [*self.visit.menu("Cancel"), button("use", "Use these rules", "primary")])
        sections = [
            group("paper", [heading(title), *(block for each in fields for block in self._ask(each))])
            for title, fields in groupby(form(self._rules), key=lambda each: each.heading)
        ]
        files = [
            button("usual", "Back to the usual rules"),
            button("download", "Download"),
            upload("rules", "Open a rules file", house_rules.LARGEST_FILE),
        ]
        items = [
            *sections,
            group("paper", [group("actions", files), text(SHARING, "quiet")]),
            group("paper pinned", [use]),
        ]
        scene = page(f"House rules for {PRESETS[self._preset].title}", LEAD, items)
        return scene | {"announce": self._wrong[1] if self._wrong else scene["announce"]}

    def _ask(self, asked: Field) -> list[Block]:
        name, typed = asked.name, self._answers.get(asked.name, asked.value)
        if asked.kind == "choice":
            blocks = [choice(asked.question, f"set/{name}", asked.choices, typed)]
        elif asked.kind == "numbers":
            blocks = [text(asked.question, "name"), field(f"numbers/{name}", asked.question, typed, LONGEST_ANSWER)]
        else:
            blocks = [stepper(f"number/{name}", asked.question, asked.number if typed in asked.choices else typed)]
            blocks += [
                button(f"set/{name}/{key}", label, "switch", on=typed == key) for key, label in asked.choices.items()
            ]
        if asked.outcome and not self._wrong:
            blocks.append(text(OUTCOME.format(rule=asked.outcome), "aside"))
        return blocks + trouble(self._wrong[1] if self._wrong and self._wrong[0] == name else "")
