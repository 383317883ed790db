"""Logic reads a rule's facts and people read its words. These hold the two together."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.rules import our_rulings, rule_facts
from kingswidget.engine.words import OURS, spellings
from tests.tables import PRESETS, RULE_SETS
from tests.teaching.sweep import CANASTA, HAND_KNEE_FOOT, random_rules

KINGS = {"hand_size": (1, 5), "target": (1, 25), "king_penalty": (0, 1)}


def neighbours(rules):
    """With one house rule changed, which shows a fact that is missing and one that is idle."""
    values = {kw.Canasta: CANASTA, kw.HandKneeFoot: HAND_KNEE_FOOT, kw.KingsInTheCorner: KINGS}[type(rules)]
    rng = random.Random(repr(rules))
    for name, choices in values.items():
        try:
            yield replace(rules, **{name: rng.choice(choices)})
        except ValueError:
            continue


@pytest.fixture(scope="module")
def written():
    """Each rule of many rule books, with its facts, and whether it is said to be ours."""
    starts = [*(make() for make in PRESETS.values()), *RULE_SETS.values(), *map(random_rules, range(40))]
    found = set()
    for rules in {each for start in starts for each in (start, *neighbours(start))}:
        facts, ours = rule_facts(rules), our_rulings(rules)
        found |= {(rule, facts[rule.id], rule.id in ours) for rule in rules.rulebook()}
    return found


def test_a_rules_words_change_if_and_only_if_its_facts_do(written):
    by_facts, by_words = defaultdict(set), defaultdict(set)
    for rule, facts, _ in written:
        words = rule.title, rule.text.replace(OURS[True], "")
        by_facts[rule.id, facts].add(words)
        by_words[rule.id, words].add(facts)
    assert {key: words for key, words in by_facts.items() if len(words) > 1} == {}
    assert {key: facts for key, facts in by_words.items() if len(facts) > 1} == {}


def test_our_rulings_are_those_that_say_so(written):
    assert [rule for rule, _, ours in written if ours != ("our ruling" in rule.text)] == []


def test_a_term_is_linked_in_the_plural_too_and_never_as_a_verb():
    assert (spellings("wild card"), spellings("match")) == (("wild card", "wild cards"), ("the match",))
