"""The rule book: each rule, with a picture of a move that keeps it and of one that breaks it."""

from kingswidget.engine.definition import definition_of
from kingswidget.engine.words import OUR_RULING
from kingswidget.games.house_rules import preset_of
from kingswidget.games.presets import PRESETS
from kingswidget.teaching.examples import Example, examples
from kingswidget.widgets import sheets
from kingswidget.widgets.layouts import LAYOUTS
from kingswidget.widgets.printouts import rule_card_page
from kingswidget.widgets.scene import Block, aloud, button, cards, group, heading, page, text
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.visit import Visit

LEAD = "Where the usual rules are silent we had to choose. Those choices are marked “our ruling”."
_TONES = ("good", "refusal")
_VERDICTS = {True: ("✓ Allowed", "✕ Not allowed"), False: ("✓ Right", "✕ Wrong")}


class RulebookScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._layout = LAYOUTS[definition_of(visit.rules).name]()

    def on_print(self, _: str) -> None:
        self.visit.print(rule_card_page(self.visit.rules))

    def scene(self) -> Block:
        rules = self.visit.rules
        pairs, entries = examples(rules), []
        for rule in rules.rulebook():
            ours = [text(term.capitalize(), "ruling") for term in OUR_RULING if term in rule.text]
            # Some extreme house rules leave a rule that no position can show.
            shown = enumerate(pairs.get(rule.id, ()))
            pictures = group("examples", [self._picture(example, verdict) for verdict, example in shown])
            title = group("titled", [heading(rule.title), *ours, aloud(str(rule))])
            entries.append(group("paper", [title, text(rule.text, "lead"), pictures]))
        words = group("paper", [heading("Card words"), *sheets.glossary(rules)])
        printing = button("print", "Print a rule card")
        back = [group("actions", [*self.visit.menu(), printing])]
        return page(f"The rules of {PRESETS[preset_of(rules)].title}", LEAD, [*back, *entries, words, *back])

    def _picture(self, example: Example, verdict: int) -> Block:
        game = example.game()
        seen = game._definition.mask(game._position, game.turn)
        parts = [
            group("part", [cards(heap, marked=example.cards) if heap else text("", "gap"), text(label)])
            for label, heap in self._layout.sketch(seen, example.move, example.cards)
        ]
        title = text(_VERDICTS[example.move is not None][verdict], "verdict")
        return group(
            f"example {_TONES[verdict]}",
            [title, group("sketch", parts), text(example.caption, "name"), text(example.text)],
        )
