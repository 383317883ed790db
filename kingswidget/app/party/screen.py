"""The party sheet: the tables for so many guests, and a rule card to print for each size of table."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kingswidget.app.party.stored import PARTY
from kingswidget.app.share import offers, share_button
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.guests import split_names
from kingswidget.companion.party import MOST_GUESTS, Party, PartyTable, plan_party
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import LONGEST_NAME
from kingswidget.engine.spec import spec_of
from kingswidget.engine.typed import read_number
from kingswidget.ui import labels
from kingswidget.ui.printing.party import TABLE, party_page, seating_lines
from kingswidget.ui.printing.qr import fits_a_code
from kingswidget.ui.printing.rule_card import rule_card_page
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input
from kingswidget.ui.scenes.build import stepper, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import (
    joined,
    listed,
    msg,
)

TITLE, LEAD = msg("Party sheet"), msg("Who sits where, and what to bring.")
GUESTS = msg("How many guests?")
NAMES, SOME_NAMES = msg("Their names: one to a line, or all on one line with commas (if you like)"), msg("Ada\nBob\nCy")
RAISED = msg("There are {names} names, so there are {names} guests. Take out a name to have fewer.")
RULE_CARDS = msg("Every rule, with pictures and your house rules. Each card fills both sides of one sheet.")
COPIES = {False: msg("Print one, for table {tables}."), True: msg("Print {copies}, for tables {tables}.")}
PRINT_CARD, DOWNLOAD_CARD = msg("Print the card for {players} players"), msg("Download the card for {players} players")
WITH_CODE = msg("The sheet has a QR code, which opens the rules, the score pad and the referee on a guest's phone.")
NO_CODE = msg(
    "The sheet has no QR code, as a guest's phone could not follow it. Tap {share} to see what to do.",
    share=labels.SHARE,
)
CARD_FILE = "rule-card-{players}-players.html"

# The browser silently cuts a paste to this length, so it is far more than the longest list that we can seat.
LONGEST_LIST = 3 * MOST_GUESTS * LONGEST_NAME
_LIST_LINES = 6


class PartyScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        # One list of guests serves every game, and every tab.
        self._draft = setup.store.open(PARTY)

    def scene(self) -> Page:
        nav, setup, typed = self._nav, self._setup, self._draft.value.names
        names = split_names(typed)
        guests = self._guests(names)
        asked: list[Block] = [
            Heading(labels.THE_GUESTS),
            stepper("guests", GUESTS, guests, self._set_guests, lambda way: self._step_guests(guests, way)),
            text(NAMES, "name"),
            Input("names", NAMES, typed, self._set_names, LONGEST_LIST, SOME_NAMES, lines=_LIST_LINES),
        ]
        menu = Box("actions", nav.menu())
        try:
            party = plan_party(setup.rules, guests, names)
        except InputError as error:
            return Page(TITLE, LEAD, [Box("paper", [*asked, *trouble(error.words), menu])], announce=error.words)
        raised = [RAISED(names=len(names))] * (guests != self._asked_for)
        cards = [self._cards(party)] if spec_of(setup.rules).companion else []
        papers = [[*asked, *map(text, raised), menu], *cards, self._tables(party)]
        return Page(TITLE, LEAD, [Box("paper", each) for each in papers], announce=joined(" ", [*raised, *party.notes]))

    def _cards(self, party: Party) -> list[Block]:
        return [Heading(labels.THE_RULE_CARDS), text(RULE_CARDS), *map(self._card, party.by_size.values())]

    def _card(self, tables: Sequence[PartyTable]) -> Box:
        platform, rules, players = self._platform, tables[0].rules, tables[0].rules.players
        copies = COPIES[len(tables) > 1](copies=len(tables), tables=listed(str(each.number) for each in tables))
        download = Button(
            f"download/{players}",
            labels.DOWNLOAD,
            lambda: platform.download(
                CARD_FILE.format(players=players), rule_card_page(rules, platform.language).encode()
            ),
            name=DOWNLOAD_CARD(players=players),
        )
        label = PRINT_CARD(players=players)
        printing = Button(
            f"print/card/{players}", label, lambda: platform.print(rule_card_page(rules, platform.language)), "primary"
        )
        return Box("stack", [text(copies, "name"), Box("actions", [download, printing])])

    def _tables(self, party: Party) -> list[Block]:
        nav, platform, setup = self._nav, self._platform, self._setup
        tables = [
            Box("entry", [text(TABLE(number=table.number), "name"), *map(text, seating_lines(table))])
            for table in party.tables
        ]
        link = self._link()
        printing = Button(
            "print/tables",
            labels.PRINT_THE_TABLES,
            lambda: platform.print(party_page(setup.rules, party, platform.language, link)),
        )
        share = share_button(nav, platform, partial(offers.game_in_force, setup))
        bring, *notes = party.notes
        foot: list[Block] = [text(WITH_CODE if link else NO_CODE, "quiet"), Box("actions", [share, printing])]
        return [Heading(labels.THE_TABLES), text(bring, "lead"), *map(text, notes), *tables, *foot]

    def _link(self) -> str:
        """The link for the QR code, or "" if it is too long or a guest's phone could not reach it."""
        address = self._platform.public_address
        with suppress(InputError):
            link = address.link(offers.game_in_force(self._setup).query)
            if address.is_for_others and fits_a_code(link):
                return link
        return ""

    @property
    def _asked_for(self) -> str:
        typed = self._draft.value.guests
        return str(2 * self._setup.rules.players) if typed is None else typed

    def _guests(self, names: Sequence[str]) -> str:
        """The number of guests asked for, raised to the number of names. Deleting a name lowers it again."""
        asked = read_number(self._asked_for)
        return str(len(names)) if names and isinstance(asked, int) and asked < len(names) else self._asked_for

    def _set_guests(self, typed: str) -> None:
        self._draft.value.guests = typed

    def _step_guests(self, shown: str, way: int) -> None:
        now = read_number(shown)
        self._set_guests(str(min(max(now + way if isinstance(now, int) else 1, 1), MOST_GUESTS)))

    def _set_names(self, typed: str) -> None:
        self._draft.value.names = typed
