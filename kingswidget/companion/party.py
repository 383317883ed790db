"""The party sheet: who sits where, the decks to bring, and a rule card that fits one page."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from kingswidget.companion.companion import companion_of
from kingswidget.companion.typed import read_number
from kingswidget.engine.cards import DECK, JK
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, listed, whole_number
from kingswidget.engine.players import read_names
from kingswidget.engine.presets import preset_of, usual_rules
from kingswidget.engine.rules import Rule, RuleSet, different_rules, rules_by_id
from kingswidget.engine.seats import starter
from kingswidget.engine.words import count

MOST_GUESTS = 200
MOST_WORDS = 330
"""What one page holds in large print, counting the titles and the score table."""

GUEST = "Guest {number}"
TOO_FEW = "This game needs at least {least} players. Invite more guests, or choose another game."
LEFT_OVER = "There is no seat for {who}. Take turns to sit out a round and keep the score, or share a hand."
BRING = {True: "Bring {decks}, with all {jokers} jokers.", False: "Bring {decks}, and take out the jokers."}


class PartyTable(NamedTuple):
    number: int
    # The house rules, for as many players as sit here.
    rules: RuleSet
    # By seat, clockwise. Partners are opposite.
    names: tuple[str, ...]
    decks: int
    jokers: int

    @property
    def partners(self) -> tuple[tuple[str, ...], ...]:
        """Each pair. Empty if everybody plays alone."""
        sides = self.rules.sides
        return tuple(self.names[side::sides] for side in range(sides) if sides < len(self.names))

    @property
    def dealer(self) -> int:
        """The seat that deals first. Seat 0, on its left, plays first."""
        return starter(len(self.names), 0)


class Party(NamedTuple):
    tables: tuple[PartyTable, ...]
    left_over: tuple[str, ...]

    @property
    def decks(self) -> int:
        return sum(table.decks for table in self.tables)

    @property
    def jokers(self) -> int:
        return sum(table.jokers for table in self.tables)

    @property
    def notes(self) -> tuple[str, ...]:
        """What to bring, and what to do about anybody who is left over."""
        bring = BRING[self.jokers > 0].format(decks=count(self.decks, "deck"), jokers=self.jokers)
        return (bring, LEFT_OVER.format(who=listed(self.left_over))) if self.left_over else (bring,)


class RuleCard(NamedTuple):
    title: str
    rules: tuple[Rule, ...]
    # Points by what earns or costs them.
    scores: Mapping[str, int]

    @property
    def words(self) -> int:
        return _words([self.title, *self.rules, *self.scores]) + len(self.scores)


def plan_party(rules: RuleSet, guests: int | str, names: Sequence[str] = ()) -> Party:
    """Seat as many as can be, at the fewest tables, as evenly as can be. Guests are seated in the order named."""
    guests = whole_number(
        "The number of guests", read_number(guests) if isinstance(guests, str) else guests, 1, MOST_GUESTS
    )
    waiting = iter(read_names(names, [GUEST.format(number=number) for number in range(1, guests + 1)]))
    by_size = _rules_by_size(rules)
    sizes = list(by_size)
    if guests < sizes[0]:
        raise InputError(TOO_FEW.format(least=sizes[0]))
    # The first of the fullest plans is the one with the fewest tables.
    plan = max((_spread(guests, tables, sizes) for tables in range(1, guests // sizes[0] + 1)), key=sum)
    tables = []
    for number, size in enumerate(plan, start=1):
        deck = definition_of(rules).deck(by_size[size])
        tables.append(
            PartyTable(number, by_size[size], tuple(islice(waiting, size)), deck.count(DECK[0]), deck.count(JK))
        )
    return Party(tuple(tables), tuple(waiting))


def _rules_by_size(rules: RuleSet) -> dict[int, RuleSet]:
    """The rule set knows best how many it can seat: big hands leave room for fewer."""
    by_size = {}
    for players in preset_of(rules).player_counts:
        with suppress(InputError):
            by_size[players] = replace(rules, players=players)
    return by_size


def _spread(guests: int, tables: int, sizes: Sequence[int]) -> list[int]:
    """Every table grows to one size before any grows to the next."""
    plan = [sizes[0]] * tables
    for size in sizes[1:]:
        for table in range(tables):
            if sum(plan) - plan[table] + size > guests:
                return plan
            plan[table] = size
    return plan


def rule_card(rules: RuleSet) -> RuleCard:
    """The rules that fit, in the rule book's words and order. Those that a house rule changed get a place first."""
    companion, book = companion_of(rules), rules_by_id(rules)
    changed = different_rules(rules, usual_rules(rules))
    card = RuleCard(definition_of(rules).title, (), companion.score_table(rules))
    wanted = [book[id] for id in companion.card_rules if id in book]
    room, chosen = MOST_WORDS - card.words, set()
    for rule in sorted(wanted, key=lambda rule: rule.id not in changed):
        if _words([rule]) <= room:
            room -= _words([rule])
            chosen.add(rule)
    return card._replace(rules=tuple(rule for rule in book.values() if rule in chosen))


def _words(texts: Iterable[object]) -> int:
    return sum(len(str(text).split()) for text in texts)
