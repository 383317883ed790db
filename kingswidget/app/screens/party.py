"""The party sheet: the tables for so many guests, and the rule card to print."""

from kingswidget.app import printouts
from kingswidget.app.scene import Block, button, field, group, heading, page, stepper, text, trouble
from kingswidget.app.screens.screen import LONGEST_TEXT, Screen
from kingswidget.app.visit import Visit
from kingswidget.companion.party import MOST_GUESTS, Party, plan_party
from kingswidget.engine.errors import InputError

LEAD = "Who sits where, and what to bring."
NAMES = "Their names, with commas between (if you like)"
RULE_CARD = "One page in large print, with your house rules. Put one on each table."


class PartyScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._guests, self._names = str(2 * visit.rules.players), ""

    def on_guests(self, direction: str) -> None:
        now = int(self._guests) if self._guests.strip().isdecimal() else 0
        self._guests = str(min(max(now + int(direction), 1), MOST_GUESTS))

    def write(self, key: str, text: str) -> None:
        if key == "guests":
            self._guests = text
        else:
            self._names = text

    def _party(self) -> Party:
        return plan_party(self.visit.rules, self._guests, list(filter(str.strip, self._names.split(","))))

    def on_print(self, what: str) -> None:
        rules = self.visit.rules
        self.visit.print(
            printouts.rule_card_page(rules) if what == "card" else printouts.party_page(rules, self._party())
        )

    def on_download(self, _: str) -> None:
        self.visit.download("rule-card.html", printouts.rule_card_page(self.visit.rules).encode())

    def scene(self) -> Block:
        asked = [
            stepper("guests", "How many guests?", self._guests),
            text(NAMES, "name"),
            field("names", NAMES, self._names, LONGEST_TEXT, "Ada, Bob, Cy"),
        ]
        try:
            party = self._party()
        except InputError as error:
            said, plan = str(error), trouble(str(error))
        else:
            said, plan = " ".join(party.notes), [text(note, "lead") for note in party.notes]
            for table in party.tables:
                lines = map(text, printouts.seating_lines(table))
                plan.append(group("entry", [text(f"Table {table.number}", "name"), *lines]))
            plan.append(button("print/tables", "Print the tables"))
        printing = [
            *self.visit.menu(),
            button("download", "Download"),
            button("print/card", "Print the rule card", "primary"),
        ]
        card = group("paper", [heading("The rule card"), text(RULE_CARD), group("actions", printing)])
        return page("Party sheet", LEAD, [card, group("paper", [heading("The tables"), *asked, *plan])]) | {
            "announce": said
        }
