"""The house rules of Hand and Foot: in code, a file and a link, and with real cards."""

import pytest

import kingswidget as kw
from kingswidget.app.shell.link import read_link, write_link
from kingswidget.companion.pad import Pad
from kingswidget.companion.referee import verdict
from kingswidget.companion.rule_files import rules_from_text, rules_to_text
from kingswidget.engine.rules import house_rules
from kingswidget.teaching.examples import examples
from tests.tables import AT_HOME

HAF = kw.HandAndFoot


@pytest.mark.parametrize(
    ("house", "cure"),
    [
        ({"players": 9}, "from 2 to 8"),
        ({"players": 5, "team_size": 2}, "5 players cannot make two or more teams of 2"),
        ({"team_size": 4}, "4 players cannot make two or more teams of 4"),
        ({"decks": 2}, "Make decks 3 or more"),
        ({"take_limit": 0}, "from 1 to"),
        ({"take_limit": "seven"}, "a whole number or 'all'"),
        ({"books_close": False, "wild_books_needed": 2}, "just one meld of wild cards"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_cure(house, cure):
    with pytest.raises(ValueError, match=cure):
        HAF(**house)


@pytest.mark.parametrize("typed", ['"all"', "All", "none", "no limit", "unlimited"])
def test_the_whole_pile_as_people_type_it(typed):
    assert rules_from_text(f"game = Hand & Foot\nTake limit = {typed}\nbooks close = No") == HAF(
        take_limit=None, books_close=False
    )


@pytest.mark.parametrize("rules", [HAF(**AT_HOME), HAF(take_limit=None, players=6, team_size=2)])
def test_the_rules_come_back_from_a_file_and_a_link(rules):
    assert rules_from_text(rules_to_text(rules)) == read_link(write_link(rules)).rules == rules
    assert "usual" not in rules_to_text(rules)


@pytest.mark.parametrize(
    ("known", "new", "old"),
    [
        (kw.Canasta(), {"foot", "top-cards", "take-pair", "wild-book"}, {"first-meld", "no-runs"}),
        (kw.HandKneeFoot(), {"top-cards", "outnumber", "wild-take", "partner-in-foot"}, {"take-pair", "closed-book"}),
    ],
)
def test_just_the_differences(known, new, old):
    ids = {lesson.id for lesson in kw.course(HAF(), known=known)}
    assert (new - ids, old & ids) == (set(), set())


def test_the_pad_has_a_line_for_an_exact_cut_only_where_it_earns_something():
    pad = Pad(HAF(cut_bonus=100))
    assert pad.write_round(1, [{"exact_cuts": 2, "red_threes": 1, "left_red_threes": 2}, {}]).points == (100, 0)
    assert not {"exact_cuts", "red_threes", "canastas_wild"} & {each.id for each in Pad(HAF(**AT_HOME)).counters}


@pytest.mark.parametrize(
    ("house", "question", "answers", "allowed", "rule"),
    [
        ({}, "meld", {"cards": "9S 9H 9C 2C 2D"}, False, "meld-naturals"),
        ({}, "take", {"top": "2D", "first": "2S 2H"}, True, "take-pile"),
        ({}, "take", {"top": "2D", "first": "2S JK"}, False, "wild-take"),
        ({}, "open", {"round": 2, "first": "AS AH AC"}, False, "opening"),
        ({}, "out", {"clean": 2, "dirty": 2, "wild": 1}, True, "going-out"),
        ({}, "out", {"clean": 2, "dirty": 2, "wild": 1, "partner_foot": False}, False, "partner-in-foot"),
        ({"books_close": False}, "card", {"cards": "2C", "meld": "KS KS KS KH KH KD KC"}, False, "clean-book"),
        (AT_HOME, "meld", {"cards": "3H 3D 3S"}, False, "red-three"),
        (AT_HOME, "out", {"clean": 2, "dirty": 2}, True, "going-out"),
    ],
)
def test_the_referee(house, question, answers, allowed, rule):
    found = verdict(HAF(**house), question, answers, confirmed=house_rules(HAF()))
    assert (found.allowed, found.rule.id) == (allowed, rule)


def test_the_referee_knows_where_families_differ():
    assert verdict(HAF(), "meld", {"cards": "9S 9H 2C 2D"}).house_rule == "wild_mix"


def test_the_rule_books_example_of_an_opening_needs_the_first_rounds_minimum():
    _, refused = examples(kw.HandAndFoot(red_threes="penalty"))["opening"]
    assert str(refused.text).endswith("You need 50.")
