"""The party sheet: the tables for so many guests, and the rule card to print."""

from kingswidget.app import labels, printouts
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Block, Box, Button, Heading, Input
from kingswidget.app.scenes.build import stepper, text, trouble
from kingswidget.app.scenes.scene import Page
from kingswidget.app.screens.screen import LONGEST_TEXT, Screen
from kingswidget.app.state.drafts import PartyDraft
from kingswidget.companion.party import MOST_GUESTS, plan_party
from kingswidget.engine.errors import InputError

TITLE, LEAD = "Party sheet", "Who sits where, and what to bring."
GUESTS = "How many guests?"
NAMES, SOME_NAMES = "Their names, with commas between (if you like)", "Ada, Bob, Cy"
RULE_CARD = "One page in large print, with your house rules. Put one on each table."


class PartyScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        # One list of guests serves every game, and every tab.
        self._draft = context.documents.open("party", PartyDraft)

    @property
    def _guests(self) -> str:
        typed = self._draft.value.guests
        return str(2 * self._context.rules.players) if typed is None else typed

    def scene(self) -> Page:
        context, rules, names = self._context, self._context.rules, self._draft.value.names
        asked: list[Block] = [
            stepper("guests", GUESTS, self._guests, self._set_guests, self._step_guests),
            text(NAMES, "name"),
            Input("names", NAMES, names, self._set_names, LONGEST_TEXT, SOME_NAMES),
        ]
        plan: list[Block]
        try:
            party = plan_party(rules, self._guests, list(filter(str.strip, names.split(","))))
        except InputError as error:
            said, plan = str(error), trouble(str(error))
        else:
            said, plan = " ".join(party.notes), [text(note, "lead") for note in party.notes]
            for table in party.tables:
                title = text(printouts.TABLE.format(number=table.number), "name")
                plan.append(Box("entry", [title, *map(text, printouts.seating_lines(table))]))
            plan.append(
                Button(
                    "print/tables", labels.PRINT_THE_TABLES, lambda: context.print(printouts.party_page(rules, party))
                )
            )
        printing = [
            *context.menu(),
            Button("download", labels.DOWNLOAD, lambda: context.download("rule-card.html", self._rule_card().encode())),
            Button("print/card", labels.PRINT_THE_RULE_CARD, lambda: context.print(self._rule_card()), "primary"),
        ]
        card = Box("paper", [Heading(labels.THE_RULE_CARD), text(RULE_CARD), Box("actions", printing)])
        return Page(TITLE, LEAD, [card, Box("paper", [Heading(labels.THE_TABLES), *asked, *plan])], announce=said)

    def _rule_card(self) -> str:
        return printouts.rule_card_page(self._context.rules)

    def _set_guests(self, typed: str) -> None:
        self._draft.value.guests = typed

    def _step_guests(self, way: int) -> None:
        now = int(self._guests) if self._guests.strip().isdecimal() else 0
        self._set_guests(str(min(max(now + way, 1), MOST_GUESTS)))

    def _set_names(self, typed: str) -> None:
        self._draft.value.names = typed
