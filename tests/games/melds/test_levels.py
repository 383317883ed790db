"""The easy and the expert bot."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.cards import CARDS
from kingswidget.engine.view import seen_in
from kingswidget.games.melds.bots import odds
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, FIVE_BOOKS, HKF, KINGS, before_draw, played, scene
from tests.tables import by_bot

LONG_STOCK = "JS JS JH JH JC JC JD JD 9S 9S 9H 9H"
# For the games with a foot, in which that would be the last turn or two.
WHOLE_STOCK = " ".join(["AC AS 10S 10H 10D 10C JS JH JD JC 8H 8C"] * 4 + ["JK 2S"] * 3)
FIVE_QUEENS = "QS QS QH QH QD"


def test_easy_often_overlooks_the_pile_and_never_says_that_it_cannot_be_taken():
    game = before_draw(FAMILY, "KH KS 4D 6D", "7C 5D KD", [ACES])
    advice = [by_bot(game, "easy", random.Random(seed)) for seed in range(100)]
    draws = [it.explanation.text for it in advice if it.move == "draw"]
    assert 40 < len(draws) < 80
    assert not any("cannot" in text for text in draws)


def test_easy_takes_the_pile_when_it_must():
    game = before_draw(CLASSIC, "KH 4D 6D", "7C AC", [ACES], stock="")
    assert {by_bot(game, "easy", random.Random(seed)).move for seed in range(10)} == {"take"}


def test_expert_keeps_wild_cards_until_its_last_turn_and_says_so():
    early = scene(FAMILY, "2C 2D 4D 6D 8D", [FIVE_QUEENS], stock=LONG_STOCK).hint()
    assert early.move.verb == "discard"
    assert "Keep your wild cards" in early.explanation.text
    assert scene(FAMILY, "2C 2D 4D 6D 8D", [FIVE_QUEENS], stock="JS").hint().move == "meld 2C 2D on Q"


def test_expert_starts_a_second_wild_book():
    game = scene(HKF, "2C 2D 2H 2H JK 4D 6D 8D JC", FIVE_BOOKS, stock=WHOLE_STOCK)
    assert game.hint().move == "meld JK 2H 2H 2C 2D"


def test_expert_goes_out_in_the_way_that_scores_most():
    game = scene(CLASSIC, "2C 2D 4D", [KINGS, FIVE_QUEENS, ACES], stock=LONG_STOCK)
    assert game.hint().move == "meld 2C 2D on Q"


@pytest.mark.parametrize(
    ("theirs", "verb"), [([], "meld"), (["8S 8S 8H 8H 8D 8D 8C", "7S 7S 7H 7H 7D 7D 7C"], "discard")]
)
def test_expert_stays_in_rather_than_lose_the_round(theirs, verb):
    written = {"hands": ["KH 4D", "5C 5S 6C", "5D", "5H 6H 6D"], "melds": [[KINGS], theirs], "phase": "play"}
    game = kw.Game.from_position(CLASSIC, written)
    assert game.hint().move.verb == verb
    assert ("likely lose" in game.hint().explanation.text) == (verb == "discard")
    assert played(game, "ask", "yes").hint().move.verb == "meld"


def test_the_chance_of_a_take_is_that_of_the_deal():
    hands = ["9C 8D", "5C 5S 6C 6D 7C 7D JC JD QC QD KC", "5D", "5H"]
    written = {"hands": hands, "melds": [[ACES], ["8S 8H 8C"]], "discard": "4C", "phase": "play"}
    position = seen_in(kw.Game.from_position(FAMILY, written).view(0))
    unseen, rng = odds.unseen(position), random.Random(1)
    dealt = [rng.sample(list(unseen.elements()), 11) for _ in range(2000)]
    takes = sum(hand.count(9) > 1 or (9 in hand and (2 in hand or 14 in hand)) for hand in dealt)
    assert odds.chance_of_take(position, CARDS["9C"], unseen) == pytest.approx(takes / 2000, abs=0.04)
    assert odds.chance_of_take(position, CARDS["8D"], unseen) == 1


@pytest.mark.parametrize("rules", [FAMILY, HKF])
def test_expert_outscores_normal(rules):
    standings = kw.simulate(rules, [kw.bot("expert"), kw.bot("normal")], rounds=12, seed=1).standings
    assert standings["expert"].points > standings["normal"].points


def hinted_turn(game):
    """Follow the hints to the end of the turn."""
    advice = []
    while game.turn == 0:
        advice.append(game.hint())
        game.play(advice[-1])
    return advice


@pytest.mark.parametrize(("other", "melds"), [("", 2), ("8D", 0)])
def test_expert_spends_wild_cards_on_pairs_only_if_that_plays_out_its_hand(other, melds):
    game = scene(HKF, f"2C 2D 4D 4H 6D 6H QC {other}", [KINGS], foot="8S 9D", stock=WHOLE_STOCK)
    *laid, _ = hinted_turn(game)
    assert len(laid) == melds
    assert all("you get your foot" in it.explanation.text for it in laid)


@pytest.mark.parametrize(("pile", "held"), [("4C 2C 5C 7C 9C QC 4S 5S 7S", True), ("4C 5C 7C 9C QC 4S 5S 7S", False)])
def test_expert_holds_a_pair_only_for_a_frozen_pile_and_says_so(pile, held):
    game = scene(CLASSIC, "8D 8H 4D 6D KD", ["8S 8S 8C"], discard=pile, stock=LONG_STOCK)
    *laid, discard = hinted_turn(game)
    assert bool(laid) != held
    assert ("a pair in hand can take the pile" in discard.explanation.text) == held


@pytest.mark.parametrize(
    ("rules", "books", "stock", "said"),
    [
        (HKF, [KINGS], WHOLE_STOCK + " 9S 9H 9D 9C 4S 4H 6S 6H 7S 7H 7D 7C" * 4, "a wild book scores far more"),
        (HKF, [KINGS], LONG_STOCK, "they can finish a book later"),
        (HKF, [KINGS, FIVE_BOOKS[2]], WHOLE_STOCK, "they can finish a book later"),
        (kw.HandKneeFoot(wild_book_points=400), [KINGS], WHOLE_STOCK, "they can finish a book later"),
        (
            kw.HandKneeFoot(decks=2, hand_size=6, knee_size=1, foot_size=1),
            ["KS KS KD KD 2S 2S 2H", "8S 8S 8H 8H 2H JK JK"],
            LONG_STOCK,
            "they can finish a book later",
        ),
    ],
    ids=["still to make", "too late", "made", "worth little", "too few wild cards left"],
)
def test_expert_speaks_of_a_wild_book_only_while_one_is_worth_waiting_for(rules, books, stock, said):
    assert said in scene(rules, "2C 4D 6D 8D QC", [*books, ACES], stock=stock).hint().explanation.text
