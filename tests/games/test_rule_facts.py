"""Logic reads a rule's facts and people read its words. These hold the two together."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.rules import our_rulings, rule_facts
from kingswidget.engine.words import YOU, side_names
from kingswidget.games.kings import words as kings_words
from kingswidget.games.melds import refusals
from kingswidget.teaching.course import depth
from kingswidget.teaching.lesson import task_of
from tests.tables import PRESETS, RULE_SETS
from tests.teaching.sweep import GAMES, random_rules

KINGS = {"hand_size": (1, 5), "target": (1, 25), "king_penalty": (0, 1), "scoring": ("cards", "chips")}
VARIANTS = [
    kw.KingsInTheCorner(hand_size=5, king_penalty=3, target=20, draw="end", must_play="kings", dealt_king="corner"),
    kw.KingsInTheCorner(draw="when_stuck", must_play="everything"),
    kw.KingsInTheCorner(scoring="chips"),
    kw.KingsInTheCorner(scoring="chips", hand_size=5, king_penalty=3, draw="end", must_play="kings"),
    kw.Canasta(opening_minimums=[45], going_out_bonus=50),
    kw.HandKneeFoot(opening_minimums=[45, 85, 120, 150], book_size=6, red_three_set_size=5),
    kw.HandAndFoot(take_limit=2, wild_mix="half", last_discard=True, red_threes="penalty"),
]


def neighbours(rules):
    """With one house rule changed, which shows a fact that is missing and one that is idle."""
    values = dict(GAMES).get(type(rules), KINGS)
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
        words = rule.title, rule.text.replace(" (our ruling)", "")
        by_facts[rule.id, facts].add(words)
        by_words[rule.id, words].add(facts)
    assert {key: words for key, words in by_facts.items() if len(words) > 1} == {}
    assert {key: facts for key, facts in by_words.items() if len(facts) > 1} == {}


def test_our_rulings_are_those_that_say_so(written):
    assert [rule for rule, _, ours in written if ours != ("our ruling" in rule.text)] == []


def test_lessons_with_the_same_solution_and_facts_say_the_same():
    said = defaultdict(set)
    for rules in [*(make() for make in PRESETS.values()), *map(random_rules, range(4)), *VARIANTS]:
        for lesson in depth(rules):
            task = task_of(lesson)
            success = str(task.success).replace(" (our ruling)", "")
            said[type(rules), lesson.id, lesson.solution, task.facts].add((lesson.goal, success))
    assert {key: words for key, words in said.items() if len(words) > 1} == {}


@pytest.mark.parametrize(
    ("templates", "part", "cases", "named"),
    [
        (kings_words.REFUSALS, "{card}", kings_words._ABOUT_NO_CARD, False),
        (kings_words.REFUSALS, "{top}", kings_words._ABOUT_THE_TOP, True),
        (refusals.REFUSALS, "{top", refusals._ABOUT_THE_TOP, True),
    ],
)
def test_a_refusal_marks_the_cards_that_it_names(templates, part, cases, named):
    for key, template in templates.items():
        assert (key.partition("/")[0] in cases) == ((part in template.english) == named), key


def test_the_reader_is_named_first():
    assert str(side_names(["Ada", "Bo", YOU, "Di"], 2, [0])) == "You and Ada"
