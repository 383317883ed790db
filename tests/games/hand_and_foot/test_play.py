"""The rules of Hand and Foot, and its house rules, at the table."""

from functools import partial

import pytest

import kingswidget as kw
from tests.games.melds.scenes import ACES, KINGS, before_draw, book, lines, played, refusal, scene, told
from tests.tables import AT_HOME, by_bot

HAF, USUAL = kw.HandAndFoot, kw.HandAndFoot()
BOOKS = [KINGS, "7S 7S 7S 7D 7D 7C 7H", "5S 5S 5S 5D 5D 2C 2H", "QS QS QC QC QH QD JK", "2S 2S 2D 2C 2H JK JK"]
PILE = "4C 5C 6C 8C 9C 10C JC QC KD"
with_books = partial(scene, melds=BOOKS)


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (5, 5), (6, 2), (7, 7), (8, 8)])
def test_the_deal(players, sides):
    game = kw.Game(HAF(players=players), seed=1)
    view = game.view(0)
    assert (game.rules.sides, view.hand_sizes, view.foot_sizes) == (sides, (13,) * players, (13,) * players)
    assert ("knees" in game.position(), len(game.position()["feet"])) == (False, players)
    assert f"Use {players + 1} decks" in book(game.rules)["deal"]


def test_only_a_wild_card_or_a_red_three_cannot_start_the_pile():
    starts = {kw.Game(HAF(players=2), seed).view(0).discard[0] for seed in range(150)}
    assert not starts & {"JK", "2S", "2H", "2C", "2D", "3H", "3D"}
    assert starts & {"3S", "3C"}


@pytest.mark.parametrize(("limit", "left"), [(7, 2), (5, 4), (1, 8), (20, 0), (None, 0)])
def test_a_take_leaves_the_rest_of_the_pile(limit, left):
    game = played(before_draw(HAF(take_limit=limit), "KH KS 4D 6D", PILE, [ACES]), "take KH KS")
    assert (game.view(0).discard, len(game.view(0).hand)) == (tuple(PILE.split()[:left]), 10 - left)


def test_the_cards_that_stay_in_the_pile_do_not_count_as_kept():
    assert refusal(before_draw(HAF(take_limit=1), "KH KS 4D", PILE, [ACES]), "take KH KS")[0] == "keep-two"


@pytest.mark.parametrize(("top", "pair", "other"), [("2D", "2S 2H", "2S JK"), ("JK", "JK JK", "2S 2H")])
@pytest.mark.parametrize("melds", [[], [ACES]], ids=["to open", "opened"])
def test_a_wild_card_on_top_needs_its_own_pair(top, pair, other, melds):
    game = before_draw(USUAL, "2S 2H JK JK 4D 6D", f"9C {top}", melds)
    assert [move for move in game.legal_moves() if move != "draw"] == [f"take {pair}"]
    assert refusal(game, f"take {other}")[0] == "wild-take"
    assert played(game, f"take {pair}").view(0).melds[0][-1] == (top, *pair.split())


@pytest.mark.parametrize("rules", [HAF(wild_take=False), HAF(wild_melds=False)])
def test_a_wild_card_on_top_can_block(rules):
    assert refusal(before_draw(rules, "2S 2H 4D 6D", "2D", [ACES]), "take 2S 2H")[0] == "blocked-pile"


@pytest.mark.parametrize(("mix", "most"), [("twice", 1), ("outnumber", 2), ("half", 3)])
def test_how_many_wild_cards_three_aces_take(mix, most):
    game = scene(HAF(wild_mix=mix), "2C 2D 2S 2H 4D 6D", [ACES])
    assert [not game.why_not(f"meld {'2C 2D 2S 2H'[: 3 * wilds]} on A") for wilds in range(1, 5)] == [
        wilds <= most for wilds in range(1, 5)
    ]


def test_no_wild_card_joins_a_clean_book_even_with_the_top_card():
    rules = HAF(books_close=False)
    assert refusal(scene(rules, "KH 2C 4D 6D", [KINGS]), "meld KH 2C")[0] == "clean-book"
    assert not scene(rules, "KH 2C 4D 6D", [KINGS[:17]]).why_not("meld KH 2C")
    assert refusal(before_draw(rules, "KH KH 2C 4D 6D", "KH", [KINGS[:11]]), "take KH KH 2C")[0] == "clean-book"


def test_the_foot_comes_at_once_after_a_meld_and_next_turn_after_a_discard():
    assert played(scene(USUAL, "AC", [ACES], foot="8S 9D"), "meld AC").view(0).hand == ("8S", "9D")
    game = played(scene(HAF(players=2), "AC", [ACES], foot="8S 9D"), "discard AC")
    assert game.view(0).foot_sizes[0] == 2
    assert played(game, "draw", "discard 6C").view(0).hand == ("8S", "9D")


@pytest.mark.parametrize("waiting", [2, 4])
def test_each_of_two_partners_must_be_in_the_foot(waiting):
    feet = ["9C" * (seat == waiting) for seat in range(6)]
    assert refusal(with_books(HAF(players=6), "4D 4H 4S", feet=feet), "meld 4D 4H 4S")[0] == "partner-in-foot"
    assert played(with_books(HAF(players=6, partner_in_foot=False), "4D 4H 4S", feet=feet), "meld 4D 4H 4S").rounds


def test_of_two_partners_the_next_answers_and_the_turn_goes_back():
    game = played(with_books(HAF(players=6), "4D 4H 4S 9C"), "ask")
    assert game.turn == 2
    assert told(game.play("yes")) == ["Cy said yes. Now Ada must go out this turn."]
    assert game.turn == 0


def test_a_house_can_ask_for_a_last_discard():
    game = with_books(HAF(last_discard=True), "4D 4H 4S 4C")
    assert refusal(game, "meld 4D 4H 4S 4C")[0] == "last-discard"
    assert played(game, "meld 4D 4H 4S", "discard 4C").rounds
    assert refusal(with_books(HAF(last_discard=True), "4D 4H 4S"), "ask")[0] == "ask"


def test_a_red_three_that_costs_stays_in_the_hand_and_is_the_first_to_go():
    game = played(before_draw(HAF(**AT_HOME), "3S 3C 9D", "4C", [ACES], stock="8S 8S 8H 8H 3H 9C"), "draw")
    assert (game.view(0).red_threes, refusal(game, "meld 3S 3C 3H")[0]) == (((), ()), "red-three")
    assert {"discard 3S", "discard 3H"} <= set(game.legal_moves())
    assert {by_bot(game, level).move for level in ("normal", "expert")} == {"discard 3H"}


def test_the_score_follows_the_house():
    game = scene(HAF(**AT_HOME, high_cards_from=10), "3H 3S 9D 4D", ["9S 9H 9C"], stock="", scores=[10_600, 0])
    assert lines(played(game, "discard 4D")) == [
        ("3 cards melded × 5", 15),
        ("1 red three left × -500", -500),
        ("1 black three left × -5", -5),
        ("1 card left × -10", -10),
        ("2 cards left × -5", -10),
    ]
    assert game.winners == (0,)


def test_a_match_to_a_target_outlasts_four_rounds_at_the_last_minimum():
    game = scene(HAF(target=10_000), "AC AD AS 4D 6D", round=9)
    assert refusal(game, "meld AC AD AS")[1] == "Three aces make 60. You need 150."
    assert "From round 4, you need 150." in book(game.rules)["opening"]


def test_a_red_three_that_cannot_be_replaced_ends_the_round():
    assert played(before_draw(USUAL, "4D 6D", "4C", [ACES], stock="9C 3H"), "draw").rounds
