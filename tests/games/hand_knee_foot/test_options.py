"""House rules, and the rule book that they make."""

from dataclasses import asdict, replace

import pytest

import kingswidget as kw
from tests.games.melds.scenes import HKF, book


@pytest.mark.parametrize(
    ("house_rules", "message"),
    [
        ({"players": 7}, "2, 3, 4, 5, 6 or 8"),
        ({"team_size": 3}, "4 players cannot make two or more teams of 3"),
        ({"players": 8, "decks": 6}, "6 decks cannot give 8 players 39 cards each.*Make decks 7 or more"),
        ({"sevens_books_needed": 4}, "Make sevens_books_needed 3 or less"),
        ({"book_size": 3}, "from 5 to 10"),
        ({"knee_size": 0}, "knee_size must be"),
        ({"black_three_penalty": -100}, "black_three_penalty must be"),
        ({"knee_pickup": "never"}, "'first_book' or 'empty_hand'"),
        ({"opening_thresholds": [100]}, "Give one minimum for each step"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_cure(house_rules, message):
    with pytest.raises(ValueError, match=message):
        kw.HandKneeFoot(**house_rules)


@pytest.mark.parametrize("name", [name for name, value in asdict(HKF).items() if type(value) is int])
def test_every_number_is_in_the_rule_book(name):
    assert book(replace(HKF, **{name: getattr(HKF, name) + 2})) != book(HKF)


def test_our_rulings_are_marked():
    ours = {rule for rule, text in book(HKF).items() if "(our ruling)" in text}
    assert ours == {"closed-book", "take-limit", "last-red-three", "knee", "foot", "ask", "empty-stock", "next-round"}
    assert "9 decks with their jokers (our ruling)" in book(replace(HKF, players=6))["deal"]


def test_neither_game_inherits_from_the_other():
    assert not isinstance(HKF, kw.Canasta)
    assert not isinstance(kw.Canasta(), kw.HandKneeFoot)
