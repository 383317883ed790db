"""The normal bot, and its reasons."""

import random
import re

import pytest

import kingswidget as kw
from kingswidget.games.melds import narration, reasons, refusals, status
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, FIVE_BOOKS, HKF, KINGS, before_draw, played, scene
from tests.tables import by_bot


def test_it_opens_with_as_few_wild_cards_as_it_can():
    hint = by_bot(scene(CLASSIC, "KH KS KD QH QS QD JK 4D 5D"))
    assert hint.explanation.text == "Open with three kings and three queens. That makes 60 points, and you need 50."


def test_it_takes_a_good_pile_and_leaves_one_full_of_black_threes():
    assert by_bot(before_draw(HKF, "KH KS 4D 6D", "7C 5D 2C KD", [ACES])).move == "take KS KH"
    assert by_bot(before_draw(HKF, "KH KS 4D 6D", "3C 3S 3C KD", [ACES])).move == "draw"


def test_it_builds_an_owed_book_first():
    hint = by_bot(scene(HKF, "AC 7H 7S 7D 4D 6D", [ACES]))
    assert hint.explanation.text == "Meld three 7s. That builds a book of sevens your side needs to go out."


def test_it_keeps_wild_cards_for_the_wild_book():
    hint = by_bot(scene(HKF, "2C 4D 6D 8D", [KINGS, "QS QS QH QH QD QD"], stock="JS " * 6 + "JH " * 6 + "JD " * 6))
    assert hint.move.verb == "discard"
    assert hint.explanation.text.endswith("Keep your wild cards, since your side needs a wild book.")


def test_it_finishes_a_canasta_with_a_wild_card():
    assert by_bot(scene(CLASSIC, "2C 4D 6D 8D", ["QS QS QH QH QD QD"])).move == "meld 2C on Q"


@pytest.mark.parametrize(("theirs", "discard"), [("9S 9H 9D", "discard 8D"), ("8S 8H 8C", "discard 9C")])
def test_it_does_not_feed_the_next_player(theirs, discard):
    written = {"hands": ["9C 8D", "5C", "5D", "5H"], "melds": [[ACES], [theirs]], "discard": "4C 6C", "phase": "play"}
    assert by_bot(kw.Game.from_position(CLASSIC, written)).move == discard


def test_it_discards_a_black_three_first():
    assert by_bot(scene(HKF, "3S 4D 9C", [ACES])).move == "discard 3S"


@pytest.mark.parametrize(("rules", "melds"), [(CLASSIC, [KINGS]), (HKF, FIVE_BOOKS)])
def test_it_goes_out(rules, melds):
    game = scene(rules, "QH QS 2H 4D", melds)
    game.play(by_bot(game))
    game.play(by_bot(game))
    assert game.position()["went_out"] == 0


def test_it_asks_before_leaving_a_partner_with_a_foot():
    written = {"hands": ["4D 2H", "6C", "6D", "6H"], "melds": [[*FIVE_BOOKS, ACES], []], "feet": ["", "", "8C", ""]}
    game = kw.Game.from_position(HKF, written | {"phase": "play"})
    assert [game.play(by_bot(game)).move for _ in range(3)] == ["ask", "no", "discard 4D"]


@pytest.mark.parametrize(("other", "verb"), [("5C", "discard"), ("", "meld")])
def test_in_the_family_game_it_stays_in_until_somebody_is_out(other, verb):
    written = {"hands": ["AC 4D", other, "5D", "5H"], "melds": [[ACES], []], "phase": "play"}
    assert by_bot(kw.Game.from_position(FAMILY, written)).move.verb == verb


@pytest.mark.parametrize(("partner", "answer"), [("5D", "yes"), ("JK JK JK AH", "no")])
def test_it_answers_by_what_its_hand_would_cost(partner, answer):
    written = {"hands": ["KH 4D", "5C", partner, "5H"], "melds": [[KINGS], []], "phase": "play"}
    assert by_bot(played(kw.Game.from_position(CLASSIC, written), "ask")).move == answer


@pytest.mark.parametrize("rules", [FAMILY, CLASSIC, HKF])
def test_it_beats_random_play(rules):
    lead = 0
    for seed in range(6):
        game, rng = kw.Game(rules, seed=seed), random.Random(seed)
        while not game.rounds:
            game.play(rng.choice(game.legal_moves()) if game.turn % 2 else by_bot(game))
        lead += game.scores[0] - game.scores[1]
    assert lead > 0


def test_no_template_has_more_than_two_sentences():
    tables = (refusals.REFUSALS, narration.NARRATION, status.SO_FAR, status.PILE)
    templates = [
        *(text for table in tables for text in table.values()),
        *(text for _, text in reasons.REASONS.values()),
    ]
    assert [text for text in templates if len(re.findall(r"[.!?]", text.english)) > 2] == []
