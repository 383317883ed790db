"""The rule book: each rule, with a picture of a move that keeps it and of one that breaks it."""

from kingswidget.app import sheets
from kingswidget.app.layouts import LAYOUTS
from kingswidget.app.printouts import rule_card_page
from kingswidget.app.scene import Block, aloud, button, cards, field, group, heading, page, text
from kingswidget.app.screens.screen import Screen
from kingswidget.app.visit import Visit
from kingswidget.engine.game import record_of
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import Rule
from kingswidget.engine.spec import spec_of
from kingswidget.engine.words import OUR_RULING
from kingswidget.teaching.examples import Example, examples
from kingswidget.teaching.questions import dealt

LEAD = "Where the usual rules are silent we had to choose. Those choices are marked “our ruling”."
LONGEST_SEARCH = 40
_ABOUT_THE_DEAL = ("deal", "first-discard")
_TONES = ("good", "refusal")
_VERDICTS = {True: ("✓ Allowed", "✕ Not allowed"), False: ("✓ Right answer", "✕ Wrong answer")}


class RulebookScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._layout = LAYOUTS[spec_of(visit.rules).name]()
        pairs = examples(visit.rules)
        # Some extreme house rules leave a rule that no position can show.
        self._entries = {rule: self._entry(rule, pairs.get(rule.id, ())) for rule in visit.rules.rulebook()}
        self._sought = ""

    def on_print(self, _: str) -> None:
        self.visit.print(rule_card_page(self.visit.rules))

    def write(self, key: str, text: str) -> None:
        self._sought = text

    def scene(self) -> Block:
        rules, sought = self.visit.rules, self._sought.lower().split()
        found = [entry for rule, entry in self._entries.items() if all(word in str(rule).lower() for word in sought)]
        buttons = group("actions", [*self.visit.menu(), button("print", "Print a rule card")])
        top = group("paper", [field("find", "Find a rule", self._sought, LONGEST_SEARCH, "Find a rule"), buttons])
        words = group("paper", [heading("Card words"), *sheets.glossary(rules)])
        return page(f"The rules of {preset_of(rules).title}", LEAD, [top, *found, words])

    def _entry(self, rule: Rule, pair: tuple[Example, ...]) -> Block:
        ours = [text(term.capitalize(), "ruling") for term in OUR_RULING if term in rule.text]
        title = group("titled", [heading(rule.title), *ours, aloud(str(rule))])
        pictures = group("examples", [self._picture(rule, example, verdict) for verdict, example in enumerate(pair)])
        return group("paper", [title, text(rule.text, "lead"), pictures])

    def _picture(self, rule: Rule, example: Example, verdict: int) -> Block:
        game = example.game()
        if game.phase == "scored" and rule.id in _ABOUT_THE_DEAL:
            game = dealt(game)
        seen = record_of(game).definition.mask(record_of(game).position, game.turn)
        parts = [
            group("part", [cards(heap, marked=example.cards) if heap else text("", "gap"), text(label)])
            for label, heap in self._layout.sketch(seen, example.move, example.cards)
        ]
        title = text(_VERDICTS[example.move is not None][verdict], "verdict")
        # The rule itself stands just above.
        said = [text(example.caption, "name"), text(example.text.replace(rule.text, "").strip())]
        return group(f"example {_TONES[verdict]}", [title, group("sketch", parts), *said])
