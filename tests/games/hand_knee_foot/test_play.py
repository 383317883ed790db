"""The deal, melds, the pile, the knee and the foot, and the end of a round."""

from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.game import record_of
from kingswidget.engine.view import seen_in
from kingswidget.games.melds.dealing import deal, deck
from kingswidget.games.melds.ranks import without
from tests.games.melds.scenes import (
    ACES,
    FIVE_BOOKS,
    HKF,
    KINGS,
    SIX_KINGS,
    before_draw,
    book,
    lines,
    played,
    refusal,
    scene,
    told,
)


@pytest.mark.parametrize(("players", "decks"), [(4, 6), (6, 9), (8, 12)])
def test_each_pair_brings_three_decks_and_each_player_gets_three_heaps(players, decks):
    rules = replace(HKF, players=players)
    game = kw.Game(rules, seed=1)
    view = game.view(0)
    assert (len(deck(rules)), len(game.scores)) == (54 * decks, players // 2)
    assert (view.hand_sizes, view.knee_sizes, view.foot_sizes) == ((15,) * players, (13,) * players, (11,) * players)
    assert len(played(game, "draw").view(0).hand) == 17


def test_nobody_sees_a_knee_or_a_foot_not_even_its_owner():
    game = kw.Game(HKF, seed=1)
    seen = seen_in(game.view(0))
    dealt = [event.seen_by(0).cards for event in record_of(game).entries[0].events if event.target in ("knee", "foot")]
    assert {card for heap in (*(cards for own in seen.reserves for _, cards in own), *dealt) for card in heap} == {"??"}


def test_a_wild_card_3_5_or_7_does_not_start_the_pile():
    rules = replace(HKF, hand_size=1, knee_size=1, foot_size=1)
    top = parse_heap("4S 4H 4D 4C " * 3 + "JK 2C 3S 5H 7D 9C")
    position, _ = deal(rules, without(deck(rules), top) + top[::-1], 1, (0, 0))
    middle = (len(position.stock) + 1) // 2
    assert position.discard == ("9C",)
    assert position.stock[middle : middle + 5] == ("7D", "5H", "3S", "2C", "JK")


@pytest.mark.parametrize(
    ("move", "rule", "text"),
    [
        ("meld 7H 7S 2C", "no-wilds", "A meld of 7s takes no wild cards. Use only 7s."),
        ("meld 5H 5S JK", "no-wilds", "A meld of 5s takes no wild cards. Use only 5s."),
        ("meld 3S 3S 3C", "black-threes", "Black threes are never melded. Discard them, one each turn."),
        ("meld KH KH", "closed-book", "That would make 8 cards in your kings. A book stops at 7, so add fewer."),
        ("meld 2C JK", "meld-size", "A meld needs three cards or more. That is only a two and a joker."),
        (
            "meld QH QS 2C JK",
            "meld-naturals",
            "That makes two queens and two wild cards. A meld needs more natural cards than wild cards.",
        ),
    ],
)
def test_what_is_not_a_meld(move, rule, text):
    assert refusal(scene(HKF, "7H 7S 5H 5S 3S 3S 3C KH KH QH QS 2C JK", [SIX_KINGS]), move) == (rule, text)


def test_a_closed_book_takes_nothing_and_its_rank_may_start_again():
    game = scene(HKF, "KH KH KH KS 4D 6D", [SIX_KINGS])
    assert refusal(played(game.copy(), "meld KH"), "meld KH")[0] == "meld-size"
    assert [len(meld) for meld in played(game, "meld KH, KH KH KS").view(0).melds[0]] == [7, 3]


def test_wild_cards_alone_join_the_wild_meld():
    game = played(scene(HKF, "2C 2D JK JK 4D 6D", [ACES]), "meld 2C 2D JK", "meld JK")
    assert game.view(0).melds[0][1] == ("2C", "2D", "JK", "JK")


@pytest.mark.parametrize(
    ("by", "total", "number", "minimum"),
    [
        *[
            ("score", total, 4, minimum)
            for total, minimum in [(14_995, 50), (15_000, 90), (30_000, 120), (50_000, 150)]
        ],
        *[("round", 60_000, number, minimum) for number, minimum in enumerate([50, 90, 120, 150, 150], start=1)],
    ],
)
def test_the_opening_minimum(by, total, number, minimum):
    game = scene(replace(HKF, opening_by=by, rounds=5), "4H 4S 4D 9C 8D", scores=[total, 0], round=number)
    assert refusal(game, "meld 4H 4S 4D") == ("opening", f"Three 4s make 15. You need {minimum}.")


def test_only_a_natural_pair_takes_the_pile_and_all_of_it():
    game = before_draw(HKF, "AC AC JK", "4S 4H 4D 6S 8S 8H 8D 9S 9H AH", [ACES])
    assert refusal(game, "take")[0] == refusal(game, "take AC JK")[0] == "take-pair"
    assert len(played(game, "take AC AC").view(0).hand) == 10


@pytest.mark.parametrize("top", ["3S", "2C"])
def test_a_three_or_a_wild_card_blocks_the_pile(top):
    assert refusal(before_draw(HKF, f"{top} {top} 4D 6D", top, [ACES]), f"take {top} {top}")[0] == "blocked-pile"


def test_a_take_may_not_carry_a_meld_past_seven():
    assert refusal(before_draw(HKF, "KH KH 4D 6D", "KH", ["KS KS KD KD KC"]), "take KH KH") == (
        "take-limit",
        "With the king of hearts, your kings would have 8 cards. A book stops at 7.",
    )


def test_until_the_knee_a_meld_must_leave_two_cards():
    assert refusal(scene(HKF, "AC 4D", [ACES], knee="8C", foot="9C"), "meld AC") == (
        "keep-two",
        "That would leave you 1 card. Keep two until your side has a book and you get your knee.",
    )


def test_the_first_book_brings_the_knee_and_its_red_three_is_replaced():
    game = scene(HKF, "KH", [SIX_KINGS], knee="8C 3H", foot="9C")
    assert told(game.play("meld KH"))[1:] == [
        "Ada made a clean book! It is worth 500 points.",
        "Ada picked up the knee, since the side has a book.",
        "Ada laid a red three on the table.",
        "Ada drew a card to make up for it.",
    ]
    assert game.view(0).hand == ("8C", "JD")


def test_by_house_rule_the_knee_waits_for_an_empty_hand():
    rules = replace(HKF, knee_pickup="empty_hand")
    game = played(scene(rules, "KH AC", [SIX_KINGS, ACES], knee="8C 8D", foot="9C"), "meld KH")
    assert game.view(0).hand == ("AC",)
    assert played(game, "meld AC").view(0).hand == ("8C", "8D")


def test_after_a_meld_the_foot_comes_at_once_and_the_turn_goes_on():
    game = played(scene(HKF, "AC", [KINGS, ACES], foot="8C 9C"), "meld AC")
    assert (game.view(0).hand, game.turn, game.phase) == (("8C", "9C"), 0, "play")


def test_after_a_discard_the_foot_waits_for_the_next_turn():
    game = played(scene(HKF, "4D", [KINGS], foot="8C 9C"), "discard 4D")
    assert (game.view(0).hand, game.view(0).foot_sizes[0]) == ((), 2)
    played(game, "draw", "discard 6C", "draw", "discard 6D", "draw", "discard 6H")
    assert (game.view(0).hand, game.turn, game.phase) == (("8C", "9C"), 0, "draw")


def test_a_red_three_in_the_foot_that_cannot_be_replaced_ends_the_round():
    assert played(scene(HKF, "AC", [KINGS, ACES], foot="3H 9C", stock=""), "meld AC").phase == "scored"


@pytest.mark.parametrize(
    ("missing", "name"), list(enumerate(["book of sevens", "book of fives", "wild book", "clean book", "dirty book"]))
)
def test_each_of_the_five_books_is_needed_to_go_out(missing, name):
    game = scene(HKF, "AC 4D", [*FIVE_BOOKS[:missing], *FIVE_BOOKS[missing + 1 :], ACES])
    assert f"your side needs a {name} to go out" in refusal(game, "meld AC")[1]


def test_asking_waits_for_the_foot_and_goes_to_the_seat_opposite():
    assert refusal(scene(HKF, "AC 4D", [*FIVE_BOOKS, ACES], foot="8C 9C"), "ask")[0] == "ask"
    assert played(scene(replace(HKF, players=8), "AC 4D", [*FIVE_BOOKS, ACES]), "ask").turn == 4


def test_a_stock_of_one_card_ends_the_round_with_no_bonus():
    game = played(scene(HKF, "4D 6D", FIVE_BOOKS, stock="JC"), "discard 4D")
    assert game.phase == "scored"
    assert "going out" not in dict(lines(game))


def test_the_score_counts_books_threes_knees_and_feet():
    heaps = {"knees": ["", "", "3H 3S", ""], "feet": ["", "", "3C JK", ""], "red_threes": ["3H 3D " * 4, ""]}
    game = played(scene(HKF, "4D", [*FIVE_BOOKS, "7S 7S 7D 7D 7C 7C 7H"], **heaps), "discard 4D")
    assert [line for line in lines(game) if "melded" not in line[0]] == [
        ("2 books of sevens × 5,000", 10_000),
        ("1 book of fives × 3,000", 3000),
        ("1 wild book × 2,500", 2500),
        ("1 clean book × 500", 500),
        ("1 dirty book × 300", 300),
        ("going out", 200),
        ("1 set of 7 red threes × 1,000", 1000),
        ("1 red three × 100", 100),
        ("1 red three left × -500", -500),
        ("2 black threes left × -100", -200),
        ("1 card left × -50", -50),
        ("1 card left × -10", -10),
        ("1 card left × -5", -5),
    ]


@pytest.mark.parametrize(("number", "phase"), [(3, "scored"), (4, "over")])
def test_a_match_is_four_rounds(number, phase):
    assert played(scene(HKF, "4D", FIVE_BOOKS, round=number), "discard 4D").phase == phase


def test_a_house_can_give_the_whole_side_its_knees_at_once():
    rules = kw.HandKneeFoot(players=6, team_size=3, knees_together=True)
    game = scene(rules, "KH 4D 6D", [SIX_KINGS], knees=["8C", "8D", "8H 3H", "8S", "9C", "9D"])
    step = game.play("meld KH")
    assert (game.view(0).knee_sizes, game.view(0).hand_sizes, game.turn) == ((0, 1) * 3, (3, 2, 4, 2, 3, 2), 0)
    assert not any("8 of hearts" in line for line in told(step, 0))


def test_a_house_can_let_later_sevens_take_wild_cards_and_make_a_dirty_book():
    rules, hand = kw.HandKneeFoot(wilds_in_later_books=True), "7H 7H 7C 7C 7D 2C 2D 5H 5S 4D"
    assert refusal(scene(rules, hand, [ACES]), "meld 7H 7H 2C")[0] == "no-wilds"
    game = scene(rules, hand, FIVE_BOOKS[:1])
    assert refusal(game, "meld 5H 5S 2C")[0] == "no-wilds"
    assert "meld 7H 7H 2C" in game.legal_moves()
    assert "dirty book" in game.play("meld 7H 7H 7C 7C 7D 2C 2D").text
    assert kw.Game.from_position(rules, game.position()).position() == game.position()


@pytest.mark.parametrize(("players", "team", "sides", "decks"), [(2, None, 2, 5), (5, None, 5, 11), (6, 3, 2, 7)])
def test_other_tables_have_their_own_sides_and_decks(players, team, sides, decks):
    rules = kw.HandKneeFoot(players=players, team_size=team)
    assert (rules.sides, f"Use {decks} decks" in book(rules)["deal"], "ask" in book(rules)) == (sides, True, bool(team))
