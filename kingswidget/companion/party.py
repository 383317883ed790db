"""The party sheet: who sits where, and the decks to bring."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from kingswidget.engine.cards import DECK, JK
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import namesakes, read_name, told_apart
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.seats import starter
from kingswidget.engine.spec import spec_of
from kingswidget.engine.typed import typed_number
from kingswidget.words import (
    Words,
    listed,
    msg,
)

R = TypeVar("R", bound=RuleSet)

MOST_GUESTS = 200

GUEST = msg("Guest {number}")
TOO_FEW = msg("This game needs at least {least} players. Invite more guests, or choose another game.")
TOO_MANY_NAMES = msg("There are {names} names, but a party can have up to {most} guests. Take some out.")
NAMESAKES = msg("Some guests share a name: {names}. They are numbered in the order of your list.")
LEFT_OVER = msg("There is no seat for {who}. Take turns to sit out a round and keep the score, or share a hand.")
BRING = {
    True: msg("Bring {decks, plural, one {# deck} other {# decks}}, with all {jokers} jokers."),
    False: msg("Bring {decks, plural, one {# deck} other {# decks}}, and take out the jokers."),
}


class PartyTable(NamedTuple):
    number: int
    # The house rules, for as many players as sit here.
    rules: RuleSet
    # By seat, clockwise. Partners are as far apart as can be.
    names: tuple[Words, ...]
    decks: int
    jokers: int

    @property
    def partners(self) -> tuple[tuple[Words, ...], ...]:
        """Return the names in each team, or nothing if everybody plays alone."""
        sides = self.rules.sides
        return tuple(self.names[side::sides] for side in range(sides) if sides < len(self.names))

    @property
    def dealer(self) -> int:
        """The seat that deals first. Seat 0, on its left, plays first."""
        return starter(len(self.names), 0)


class Party(NamedTuple):
    tables: tuple[PartyTable, ...]
    left_over: tuple[Words, ...]
    # The names that several guests have.
    namesakes: tuple[Words, ...]

    @property
    def by_size(self) -> dict[int, list[PartyTable]]:
        """Tables of one size play by the same rules, and so share a rule card."""
        sizes = dict.fromkeys(table.rules.players for table in self.tables)
        return {size: [table for table in self.tables if table.rules.players == size] for size in sizes}

    @property
    def decks(self) -> int:
        return sum(table.decks for table in self.tables)

    @property
    def jokers(self) -> int:
        return sum(table.jokers for table in self.tables)

    @property
    def notes(self) -> tuple[Words, ...]:
        """What to bring, what to do about anybody who is left over, and who has been given a number."""
        notes = [BRING[self.jokers > 0](decks=self.decks, jokers=self.jokers)]
        if self.left_over:
            notes.append(LEFT_OVER(who=listed(self.left_over)))
        if self.namesakes:
            notes.append(NAMESAKES(names=listed(self.namesakes)))
        return tuple(notes)


def plan_party(rules: RuleSet, guests: int | str, names: Sequence[str] = ()) -> Party:
    """Seat as many as can be, at the fewest tables, as evenly as can be. Guests are seated in the order named.

    There are never fewer guests than names.
    """
    everybody = _guest_list(guests, names)
    guests, waiting = len(everybody), iter(told_apart(everybody))
    by_size = rules_by_size(rules)
    sizes = list(by_size)
    if guests < sizes[0]:
        raise InputError(TOO_FEW(least=sizes[0]))
    usual = [size for size in sizes if size in (rules.players, *(spec_of(rules).party_sizes or sizes))]
    # Plans with the usual table sizes come first, then those with fewer tables, so those win a tie for most seats.
    plans = (_spread(guests, tables, some) for some in (usual, sizes) for tables in range(1, guests // some[0] + 1))
    plan = max(plans, key=sum)
    tables = []
    for number, size in enumerate(plan, start=1):
        deck = definition_of(rules).deck(by_size[size])
        tables.append(
            PartyTable(number, by_size[size], tuple(islice(waiting, size)), deck.count(DECK[0]), deck.count(JK))
        )
    return Party(tuple(tables), tuple(waiting), tuple(namesakes(everybody)))


def _guest_list(guests: int | str, names: Sequence[str]) -> list[Words]:
    if len(names) > MOST_GUESTS:
        raise InputError(TOO_MANY_NAMES(names=len(names), most=MOST_GUESTS))
    unnamed = [""] * (typed_number(msg("The number of guests"), guests, 1, MOST_GUESTS) - len(names))
    return [read_name(name) or GUEST(number=number) for number, name in enumerate([*names, *unnamed], start=1)]


def rules_by_size(rules: R) -> dict[int, R]:
    """Return the rules for each number of players that they allow. Big hands leave cards for fewer players."""
    by_size = {}
    for players in preset_of(rules).player_counts:
        with suppress(InputError):
            by_size[players] = replace(rules, players=players)
    return by_size


def _spread(guests: int, tables: int, sizes: Sequence[int]) -> list[int]:
    """Return the size of each table. Every table grows to one size before any grows to the next."""
    plan = [sizes[0]] * tables
    for size in sizes[1:]:
        for table in range(tables):
            if sum(plan) - plan[table] + size > guests:
                return plan
            plan[table] = size
    return plan
