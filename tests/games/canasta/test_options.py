"""House rules, and the rule book that they make."""

import random
import tomllib
from dataclasses import asdict, replace

import pytest

import kingswidget as kw
from tests.games.melds.scenes import CLASSIC, FAMILY, book
from tests.tables import melds_attempt

DIFFERENCES = {name: value for name, value in asdict(CLASSIC).items() if value != getattr(FAMILY, name)}


def test_house_rules_can_be_typed_in_toml():
    rules = kw.Canasta.classic(**tomllib.loads('opening_minimums = [60]\nwild_limit = "unlimited"'))
    assert rules == replace(CLASSIC, opening_minimums=(60,), wild_limit="unlimited")
    assert "worth 60 points" in book(rules)["opening"]


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ({"players": 5}, "play HandAndFoot"),
        ({"players": 1}, "2, 3, 4 or 6"),
        ({"hand_size": 23}, "Make hand_size 22 or less"),
        ({"cards_drawn": 0}, "cards_drawn must be"),
        ({"wild_limit": "three"}, "whole number or 'unlimited'"),
        ({"wild_limit": None}, "wild_limit must be"),
        ({"frozen_pile": 1}, "True or False"),
        ({"black_threes": "never"}, "'ordinary' or 'block'"),
        ({"opening_minimums": 50}, "must be a list"),
        ({"opening_minimums": []}, "Give at least one"),
        ({"opening_minimums": [50, 90]}, "Give one minimum for each step"),
        ({"opening_minimums": [5000]}, "from 1 to 300"),
        ({"opening_thresholds": [5, 5]}, "must go up"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_cure(house_rules, message):
    with pytest.raises(ValueError, match=message):
        kw.Canasta(**house_rules)


def test_the_rule_book_holds_only_the_rules_in_force():
    assert not book(FAMILY).keys() - book(CLASSIC).keys()
    assert book(CLASSIC).keys() - book(FAMILY).keys() == {
        *("wild-limit", "frozen-pile", "frozen-until-open", "one-card-pile", "black-threes"),
        *("canastas-needed", "keep-two", "concealed", "ask", "answer", "must-take"),
    }
    assert book(CLASSIC).keys() - book(replace(CLASSIC, players=3)).keys() == {"partners", "ask", "answer"}


def test_our_rulings_are_marked():
    assert [rule for rule, text in book(FAMILY).items() if "(our ruling)" in text] == ["score", "match"]
    assert not any("(our ruling)" in text for text in book(CLASSIC).values())


@pytest.mark.parametrize("name", DIFFERENCES)
def test_each_difference_changes_the_rule_book(name):
    assert book(replace(FAMILY, **{name: DIFFERENCES[name]})) != book(FAMILY)


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_family_and_classic_plays_to_the_end_of_a_round(seed):
    rng = random.Random(seed)
    mix = {name: value for name, value in DIFFERENCES.items() if rng.random() < 0.5}
    game = kw.Game(kw.Canasta(players=rng.choice([2, 3, 4, 4]), **mix), seed=seed)
    rulebook = game.rules.rulebook()
    while not game.rounds:
        refused = game.why_not(melds_attempt(game, rng))
        assert refused is None or refused.rule in rulebook
        step = game.play(game.hint() if rng.random() < 0.6 else rng.choice(game.legal_moves()))
        assert all(line.rule in rulebook for line in step.narrate())
