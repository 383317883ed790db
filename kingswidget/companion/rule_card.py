"""The rule card: every rule in force, in the rule book's words and the order of play, for so many players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kingswidget.companion.companion import companion_of
from kingswidget.companion.figures import Figure, Topic
from kingswidget.engine.cards import UNSEEN
from kingswidget.engine.definition import definition_of
from kingswidget.engine.presets import usual_rules
from kingswidget.engine.rules import NOTES, RuleSet, different_rules, our_rulings, rules_by_id, title_of, words_of
from kingswidget.words import (
    Words,
    joined,
    msg,
)

DROPPED = msg("Unlike the usual rules")
YOURS = msg("Yours to enforce")


class Entry(NamedTuple):
    """A rule, with the rows of pictures under it."""

    title: Words
    text: Words
    # The house has changed it from the usual rules.
    house: bool = False
    strips: Sequence[Sequence[Figure]] = ()


class Score(NamedTuple):
    label: Words
    points: int
    house: bool


class Section(NamedTuple):
    heading: Words
    lead: Words
    entries: Sequence[Entry]


class RuleCard(NamedTuple):
    # The last section is about scoring, and the table of scores goes with it.
    sections: Sequence[Section]
    scores: Sequence[Score]
    has_our_rulings: bool

    @property
    def has_house_rules(self) -> bool:
        return any(entry.house for section in self.sections for entry in section.entries)


def rule_card(rules: RuleSet) -> RuleCard:
    companion, strips = companion_of(rules), _strips(rules)
    usual = companion.score_table(usual_rules(rules))
    own = [Section(NOTES, "", [Entry(YOURS, " • ".join(rules.notes), house=True)])] if rules.notes else []
    *play, scoring = [Section(it.heading, it.lead, [*_entries(rules, it, strips)]) for it in companion.topics(rules)]
    return RuleCard(
        [*play, *own, scoring],
        [Score(label, points, points != usual.get(label)) for label, points in companion.score_table(rules).items()],
        bool(our_rulings(rules)),
    )


def _strips(rules: RuleSet) -> dict[str, list[Sequence[Figure]]]:
    """Return the rows of pictures by rule id. None shows more copies of a card than the decks hold."""
    deck = Counter(definition_of(rules).deck(rules))
    found: dict[str, list[Sequence[Figure]]] = {}
    for rule, figures in companion_of(rules).strips(rules):
        if possible := [each for each in figures if (Counter(each.cards) - deck).keys() <= {UNSEEN}]:
            found.setdefault(rule, []).append(possible)
    return found


def _entries(rules: RuleSet, topic: Topic, strips: dict[str, list[Sequence[Figure]]]) -> Iterator[Entry]:
    usual = usual_rules(rules)
    book, usual_book, changed = rules_by_id(rules), rules_by_id(usual), different_rules(rules, usual)
    for id in topic.rules:
        if id in book:
            yield Entry(title_of(book[id]), words_of(book[id]), id in changed, strips.get(id, ()))
    # Say what holds in place of a dropped rule, or a guest who knows the game would go on playing by it.
    instead = companion_of(rules).instead(rules)
    if said := [instead[id] for id in topic.rules if id in instead and id in usual_book and id not in book]:
        yield Entry(DROPPED, joined(" ", said), house=True)
