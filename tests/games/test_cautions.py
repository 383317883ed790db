"""Warnings of house rules under which nobody can open, go out or finish. tests/benchmarks/cautions.py tries more."""

import re

import pytest

import kingswidget as kw
from kingswidget.companion.form import cautions
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.spec import presets
from kingswidget.games.melds.reach import makes_goals, most_points
from kingswidget.games.melds.settings import settings_of
from tests.benchmarks.cautions import round_ends
from tests.tables import by_bot

FAMILY, CLASSIC, HKF = kw.Canasta, kw.Canasta.classic, kw.HandKneeFoot
NEVER, RARE = "Nobody can ever go out", "Going out is likely to be rare"
PLAIN_BOOKS = {"sevens_books_needed": 0, "fives_books_needed": 0, "wild_books_needed": 0}
SOUND = [
    *(preset.rules(players=players) for preset in presets().values() for players in preset.player_counts),
    kw.KingsInTheCorner(target=250),
    kw.KingsInTheCorner(scoring="chips", target=250, king_penalty=0),
    kw.KingsInTheCorner(hand_size=1, king_penalty=0),
    CLASSIC(canastas_needed=2, hand_size=15, cards_drawn=2, target=10_000),
    CLASSIC(players=2, opening_minimums=(300,)),
    CLASSIC(opening_minimums=(15, 50, 90, 300), target=3000),
    HKF(decks=5, clean_books_needed=2, dirty_books_needed=3),
    HKF(hand_size=5, cards_drawn=1, opening_by="round", opening_minimums=(50, 300), rounds=1),
]


@pytest.mark.parametrize("rules", SOUND)
def test_sound_rules_get_no_warning(rules):
    assert list(definition_of(rules).cautions(rules)) == []


@pytest.mark.parametrize(
    ("rules", "field", "words"),
    [
        (HKF(decks=4, book_size=10, clean_books_needed=10, dirty_books_needed=10), "clean_books_needed", NEVER),
        (kw.KingsInTheCorner(scoring="chips", target=2000, king_penalty=1000), "target", "a very long time"),
        (HKF(decks=4, book_size=8, wild_books_needed=3), "wild_books_needed", NEVER),
        (HKF(decks=4, book_size=10), "book_size", RARE),
        (HKF(clean_books_needed=10, dirty_books_needed=10), "clean_books_needed", RARE),
        (HKF(sevens_books_needed=3), "sevens_books_needed", RARE),
        (HKF(decks=4, hand_size=25, **PLAIN_BOOKS), "decks", "The stock runs out after about 2 turns each"),
        (CLASSIC(players=3, canastas_needed=5), "canastas_needed", RARE),
        (CLASSIC(opening_minimums=(300,)), "opening_minimums", "seldom hold melds worth 300 points.*may never end"),
        (CLASSIC(opening_minimums=(15, 50, 90, 300)), "opening_minimums", "may never end"),
        (CLASSIC(opening_minimums=(250,), wild_limit=0), "opening_minimums", "No hand can hold .*may never end"),
        (FAMILY(hand_size=1), "hand_size", "No hand can hold .*likely to be stuck"),
        (HKF(hand_size=1, cards_drawn=1), "hand_size", "No hand can hold .*likely to be stuck"),
        (FAMILY(target=500_000), "target", "more than 100 rounds"),
        (kw.KingsInTheCorner(target=5000), "target", "more than 100 rounds"),
    ],
)
def test_unsound_rules_get_one_true_warning(rules, field, words):
    (caution,) = cautions(rules)
    assert caution.fields == (field,)
    assert re.search(words, str(caution.text))


def test_bots_bear_out_the_warnings():
    assert all(end.went_out is None for end in round_ends(HKF(decks=4, book_size=10), 3))
    assert not any(any(end.melds) for end in round_ends(FAMILY(opening_minimums=(250,), wild_limit=0), 3))


@pytest.mark.parametrize(
    ("rules", "cards", "enough"),
    [
        (CLASSIC(), "KS " * 4 + "2C " * 3, True),
        (CLASSIC(), "KS " * 3 + "2C " * 4, False),
        (FAMILY(canastas_needed=2), "KS " * 8 + "2C " * 6, False),
        (HKF(**PLAIN_BOOKS), "KS " * 11 + "2C " * 3, True),
        (HKF(**PLAIN_BOOKS), "KS " * 10 + "2C " * 9, False),
        (HKF(**PLAIN_BOOKS), "KS " * 14, False),
        (HKF(**PLAIN_BOOKS), "KS " * 7 + "7S " * 6 + "3S " * 6 + "2C", False),
    ],
)
def test_cards_make_the_goals_only_by_the_rules_for_a_meld(rules, cards, enough):
    assert makes_goals(settings_of(rules), parse_heap(cards)) == enough


@pytest.mark.parametrize("rules", [FAMILY(), CLASSIC(), CLASSIC(wild_limit=1), HKF()])
def test_no_legal_opening_beats_the_most_points(rules):
    settings, tried = settings_of(rules), 0
    for seed in range(15):
        game = kw.Game(rules, seed)
        game.play("draw")
        hand = game.view(0).hand
        for move in (move for move in game.legal_moves() if move.verb == "meld"):
            assert settings.points(move.cards) <= most_points(settings, hand, len(move.cards))
            tried += 1
    assert tried


def test_a_bot_that_has_not_opened_can_face_an_empty_pile():
    position = {"hands": ["AS AD AH 4C 5C", "4D 9C"], "discard": ""}
    assert by_bot(kw.Game.from_position(FAMILY(players=2), position)).move == "draw"
