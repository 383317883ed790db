"""The deal, a turn, melds and the pile."""

from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.games.melds.dealing import deal, deck
from kingswidget.games.melds.ranks import without
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, KINGS, before_draw, played, refusal, scene, told
from tests.tables import cards_in


@pytest.mark.parametrize(("players", "hand", "drawn", "sides"), [(2, 15, 2, 2), (3, 13, 2, 3), (4, 11, 1, 2)])
def test_the_deal_and_the_draw_depend_on_the_players(players, hand, drawn, sides):
    game = kw.Game(replace(FAMILY, players=players), seed=1)
    assert (game.view(0).hand_sizes, len(game.scores)) == ((hand,) * players, sides)
    assert len(played(game, "draw").view(0).hand) == hand + drawn


def test_a_bonus_card_is_covered_and_a_dealt_red_three_is_replaced():
    rules = replace(CLASSIC, players=2, hand_size=1)
    top = parse_heap("3H 9C JK 3D 3S KD")
    position, events = deal(rules, without(deck(rules), top) + top[::-1], 1, (0, 0))
    assert position.discard == ("JK", "3D", "3S")
    assert (position.hands, position.red_threes) == ((("KD",), ("9C",)), (("3H",), ()))
    assert [event.kind for event in events[3:]] == [
        "upcard",
        "cover",
        "cover",
        "freeze",
        "red-three",
        "replace",
        "first",
    ]


def test_the_deal_goes_left():
    game = played(scene(CLASSIC, "4D", [KINGS]), "discard 4D", "deal")
    assert (game.turn, game.view(0).round) == (1, 2)


def test_a_turn_is_one_draw_then_melds_then_a_discard():
    game = before_draw(FAMILY, "AH AS AD 4D", "9C")
    assert refusal(game, "meld AH AS AD") == ("turn", "You have not drawn yet. Draw from the stock first.")
    assert refusal(game, "pass")[0] == refusal(game, "discard 4D")[0] == "turn"
    game.play("draw")
    assert refusal(game, "draw")[0] == refusal(game, "take")[0] == "turn"
    assert refusal(game, "discard 5H")[1] == "You do not have the 5 of hearts to play. Pick cards from your hand."
    assert refusal(game, "meld AH AH AS")[1].startswith("You have used the ace of hearts more times than you hold it.")
    assert (played(game, "meld AH AS AD", "discard 4D").turn, game.phase) == (1, "draw")


def test_a_lone_last_card_is_a_full_draw():
    game = played(before_draw(replace(FAMILY, players=2), "4D", "9C", stock="KH"), "draw")
    assert (game.view(0).hand, game.phase) == (("4D", "KH"), "play")


def test_a_drawn_red_three_is_laid_down_and_replaced_in_private():
    game = before_draw(FAMILY, "4D", "9C", stock="5S KH 3D 3H")
    step = game.play("draw")
    assert (game.view(0).hand, game.view(1).red_threes) == (("4D", "KH"), (("3H", "3D"), ()))
    assert told(step)[:3] == [
        "Ada drew a card.",
        "Ada laid a red three on the table.",
        "Ada drew a card to make up for it.",
    ]
    assert told(step, 0)[-1] == "Ada drew the king of hearts to make up for it."


def test_a_red_three_that_cannot_be_replaced_ends_the_round():
    game = before_draw(CLASSIC, "4D", "9C", stock="3H")
    assert "The stock had no card to replace a red three, so the round is over." in told(game.play("draw"))
    assert game.phase == "scored"


def test_a_red_three_from_the_pile_is_not_replaced():
    game = played(before_draw(CLASSIC, "KH KS 4D 5D", "3H 9C KD", [ACES]), "take KH KS")
    view = game.view(0)
    assert (view.hand, view.red_threes[0], view.stock_size, view.discard) == (("4D", "5D", "9C"), ("3H",), 8, ())


@pytest.mark.parametrize(
    ("move", "rule", "text"),
    [
        ("meld 7H 8H 9H", "meld-rank", "A 7, an 8 and a 9 are not one rank. A meld needs cards that match, such as"),
        ("meld QH QS", "meld-size", "A meld needs three cards or more. That is only two queens."),
        (
            "meld QH 2C JK",
            "meld-naturals",
            "A queen with a two and a joker has just one natural card. A meld needs two",
        ),
        ("meld 2C 2D JK", "meld-naturals", "Wild cards cannot make a meld alone."),
        ("meld JK on K", "add-to-meld", "Your side has no meld of kings to add to. Start one with two kings or more."),
        ("meld QH on A", "meld-rank", "The queen of hearts cannot go on the aces. Only aces and wild cards can."),
        ("meld QH QS 2C 2D JK JK", "wild-limit", "That makes four wild cards in your queens. The most a meld may have"),
    ],
)
def test_what_is_not_a_meld(move, rule, text):
    found, words = refusal(scene(CLASSIC, "7H 8H 9H QH QS 2C 2D JK JK", [ACES]), move)
    assert (found, words[: len(text)]) == (rule, text)


def test_the_family_has_no_wild_limit_and_melds_black_threes():
    game = scene(FAMILY, "QH QS 2C 2D JK JK 3S 3C 4D 5D", [ACES])
    assert game.why_not("meld QH QS 2C 2D JK JK") is None
    assert game.why_not("meld 3S 3C 2C") is None


def test_a_side_has_one_meld_of_a_rank_and_a_canasta_can_grow_and_spoil():
    game = scene(FAMILY, "AC AC AH KH 2C 4D 5D", [KINGS, ACES])
    played(game, "meld AC AC AH", "meld KH")
    assert told(game.play("meld 2C on K"))[-1] == "That made it a mixed canasta, worth 300 points."
    assert [len(meld) for meld in game.view(2).melds[0]] == [9, 6]


def test_a_refused_opening_does_the_sum_and_marks_the_cards():
    game = scene(CLASSIC, "6H 6S 6D KH KS KD 2C 9C 4D", scores=[1600, 0], red_threes=["3H", ""])
    explanation = game.why_not("meld 6H 6S 6D, KH KS KD 2C")
    assert explanation.text == "Three 6s and three kings with a two make 65. You need 90."
    assert explanation.cards == parse_heap("6H 6S 6D KH KS KD 2C")


@pytest.mark.parametrize(
    ("rules", "total", "minimum"),
    [(FAMILY, -5, 50), (FAMILY, 4000, 50)]
    + [(CLASSIC, *step) for step in [(-5, 15), (0, 50), (1495, 50), (1500, 90), (2995, 90), (3000, 120)]],
)
def test_the_opening_minimum(rules, total, minimum):
    explanation = scene(rules, "4H 4S 4D 9C 8D", scores=[total, 0]).why_not("meld 4H 4S 4D")
    assert explanation is None if minimum == 15 else explanation.text == f"Three 4s make 15. You need {minimum}."


def test_buried_cards_do_not_count_toward_an_opening():
    assert refusal(before_draw(CLASSIC, "KH KS 4D 5D", "KC KC KD"), "take KH KS") == (
        "take-opening",
        "With the top card, three kings make 30. You need 50, and the buried cards do not count.",
    )


def test_taking_melds_the_top_card_and_brings_the_rest():
    game = before_draw(FAMILY, "KH JK 4D", "2C 9C KD")
    assert refusal(game, "take")[0] == refusal(game, "take 4D JK")[0] == "take-pile"
    assert told(game.play("take KH JK")) == [
        "Ada took the pile and melded its top card, the king of diamonds.",
        "Ada laid a king and a joker with it.",
        "Ada opened with 70 points.",
        "Ada got 2 more cards from the pile.",
    ]
    assert game.view(0).hand == ("2C", "4D", "9C")


@pytest.mark.parametrize("rules", [FAMILY, CLASSIC])
def test_a_wild_card_on_top_blocks_the_pile(rules):
    assert refusal(before_draw(rules, "2H 2S 4D 5D", "2C", [ACES]), "take 2H 2S")[0] == "blocked-pile"


def test_a_black_three_blocks_only_while_on_top_and_only_in_classic():
    assert refusal(before_draw(CLASSIC, "3S 3S 4D 5D", "3C", [ACES]), "take 3S 3S")[0] == "blocked-pile"
    assert before_draw(CLASSIC, "4D 5D", "3C AC", [ACES]).why_not("take") is None
    assert before_draw(FAMILY, "3S 3S 4D 5D", "3C", [ACES]).why_not("take 3S 3S") is None


@pytest.mark.parametrize(("buried", "name"), [("2C", "2 of clubs"), ("3H", "3 of hearts")])
def test_only_a_natural_pair_takes_a_frozen_pile(buried, name):
    game = before_draw(CLASSIC, "AC AC JK 4D 5D", f"{buried} AH", [ACES])
    text = f"The {name} in the pile has frozen it. You need two aces from your hand to take it."
    assert refusal(game, "take") == refusal(game, "take AC JK") == ("frozen-pile", text)
    assert game.legal_moves() == ("draw", "take AC AC")


def test_the_pile_is_frozen_for_a_side_that_has_not_opened():
    assert refusal(before_draw(CLASSIC, "AC JK 4D 5D", "AH"), "take AC JK")[0] == "frozen-until-open"


def test_a_wild_discard_is_said_to_freeze_the_pile_only_where_it_does():
    assert told(scene(CLASSIC, "2C 4D").play("discard 2C"))[1].startswith("The 2 of clubs froze the pile.")
    assert told(scene(FAMILY, "2C 4D").play("discard 2C"))[1] == "It blocks the pile while it is on top."


def test_one_card_may_not_take_a_one_card_pile_in_classic():
    assert refusal(before_draw(CLASSIC, "4D", "KH", [KINGS]), "take")[0] == "one-card-pile"
    assert before_draw(CLASSIC, "4D", "9C KH", [KINGS]).why_not("take") is None
    assert before_draw(FAMILY, "4D", "KH", [KINGS]).why_not("take") is None


def test_six_play_as_two_teams_of_three_with_three_decks():
    game = kw.Game(kw.Canasta(players=6), seed=1)
    assert (game.rules.sides, game.view(0).hand_sizes, len(cards_in(game.position()))) == (2, (11,) * 6, 162)


def test_three_decks_do_not_make_a_longer_meld_of_black_threes():
    game = scene(kw.Canasta.classic(players=6), "3S 3S 3S 3C 3C", [KINGS])
    assert refusal(game, "meld 3S 3S 3S 3C 3C")[0] == "black-threes"
    assert played(game, "meld 3S 3S 3S 3C", "discard 3C").rounds


def test_a_house_can_allow_no_more_wild_cards_than_natural_ones():
    game = scene(kw.Canasta(wild_mix="half"), "9S 9H 2C 2D JK 4D", [ACES])
    assert (game.why_not("meld 9S 9H 2C 2D"), refusal(game, "meld 9S 9H 2C 2D JK")[0]) == (None, "meld-naturals")
