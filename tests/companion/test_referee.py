"""The referee."""

from random import Random

import pytest

import kingswidget as kw
from kingswidget.companion.referee import cards_to_pick, questions, verdict
from kingswidget.engine.errors import InputError
from tests.tables import MELD_HOUSE_RULES

KINGS, FAMILY, CLASSIC, HKF = kw.KingsInTheCorner(), kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot()
BOOKS = dict.fromkeys(["sevens", "fives", "wild", "clean", "dirty"], 1)
NO_PAIR = kw.HandAndFoot(take_pair=False)
FOUR_WILDS = {"cards": "KH KS 2C 2D 2H JK"}


@pytest.mark.parametrize(
    ("rules", "question", "answers", "expected"),
    [
        (KINGS, "card", {"card": "4H", "top": "5C"}, "yes build-down"),
        (KINGS, "card", {"card": "4S", "top": "5C"}, "no build-colour"),
        (KINGS, "card", {"card": "QS", "corner": True}, "no king-corner"),
        (KINGS, "pile", {"bottom": "KS", "corner": True}, "yes king-pile"),
        (KINGS, "pile", {"bottom": "4H", "top": "5C", "whole": False}, "no move-pile"),
        (FAMILY, "meld", {"cards": "KH KS 2C"}, "yes meld-size"),
        (FAMILY, "meld", {"cards": "4H 5H 6H"}, "no meld-rank"),
        (FAMILY, "meld", {"cards": "3H 3D 3H"}, "no red-three"),
        (FAMILY, "meld", FOUR_WILDS, "depends meld-size wild_limit"),
        (kw.Canasta(wild_limit=2), "meld", FOUR_WILDS, "no wild-limit"),
        (HKF, "card", {"cards": "KH", "meld": "KS KS KS KS KD KD KD"}, "no closed-book"),
        (CLASSIC, "open", {"first": "AH AS AD", "total": "1,500"}, "no opening"),
        (HKF, "open", {"first": "AH AS AD", "round": 2}, "depends opening opening_by"),
        (FAMILY, "take", {"top": "KH", "first": "KS KD"}, "yes take-pile"),
        (FAMILY, "take", {"top": "KH", "first": "KS 2D", "buried": "JK"}, "depends take-pile frozen_pile"),
        (CLASSIC, "take", {"top": "KH", "first": "KS 2D", "buried": "JK"}, "no frozen-pile"),
        (CLASSIC, "take", {"top": "KH", "meld": "KS KD KC", "lone": True}, "no one-card-pile"),
        (CLASSIC, "take", {"top": "KH", "first": "KS KD", "opened": False}, "no take-opening"),
        (CLASSIC, "take", {"top": "KH", "first": "KS KD AS AH AD", "opened": False}, "yes take-opening"),
        (CLASSIC, "take", {"top": "KH", "first": "KS KD 2C AS AH", "opened": False}, "yes take-opening"),
        (CLASSIC, "take", {"top": "KH", "first": "AS AH AD", "second": "KS KD", "opened": False}, "yes take-opening"),
        (CLASSIC, "take", {"top": "KH", "first": "AS AH AD", "opened": False}, "no frozen-until-open"),
        (FAMILY, "take", {"top": "KH", "first": "AS AH AD"}, "no take-pile"),
        (FAMILY, "take", {"top": "3H", "first": "3S 3C"}, "no red-three"),
        (FAMILY, "open", {"first": "KS QH KH QS KD QD"}, "yes opening"),
        (FAMILY, "open", {"first": "JH QH KH AH"}, "no meld-rank"),
        (FAMILY, "open", {"first": "KS KH", "second": "AS AH AD JK"}, "no meld-size"),
        (HKF, "open", {"first": "KS KH KD 2C 7S 7H 7D"}, "yes opening"),
        (kw.HandAndFoot(), "take", {"top": "KH", "meld": "KS KD KC"}, "depends take-pair take_pair"),
        (NO_PAIR, "take", {"top": "KH", "meld": "KS KD KC"}, "yes take-pile"),
        (NO_PAIR, "take", {"top": "KH", "first": "KS 2D", "buried": "JK"}, "depends take-pile frozen_pile"),
        (kw.HandAndFoot(red_threes="penalty"), "meld", {"cards": "3H 3D 3H"}, "no red-three"),
        (kw.Canasta(sevens_book_points=2500), "meld", {"cards": "7H 7S 2C"}, "no no-wilds"),
        (FAMILY, "out", {}, "depends going-out canastas_needed"),
        (CLASSIC, "out", {"any": 1, "told_no": True}, "no answer"),
        (HKF, "out", BOOKS, "yes going-out"),
        (HKF, "out", BOOKS | {"wild": 0}, "no canastas-needed"),
        (HKF, "out", BOOKS | {"foot": False}, "no going-out"),
    ],
)
def test_a_verdict_names_its_rule(rules, question, answers, expected):
    said = verdict(rules, question, answers)
    assert f"{said.answer} {said.rule.id} {said.house_rule or ''}".strip() == expected


@pytest.mark.parametrize(
    ("rules", "answers", "cause"),
    [
        (KINGS, {"card": "4H", "top": "4H"}, "2 times"),
        (KINGS, {"card": "JK"}, "no joker"),
        (KINGS, {}, "at least 1 card"),
        (FAMILY, {"cards": "4H", "meld": "4S 5S 6S"}, "on the table are not a meld"),
    ],
)
def test_impossible_cards_are_explained(rules, answers, cause):
    with pytest.raises(ValueError, match=cause):
        verdict(rules, "card", answers)


@pytest.mark.in_ci
@pytest.mark.parametrize("rules", [KINGS, FAMILY, CLASSIC, HKF, *MELD_HOUSE_RULES.values()])
def test_any_taps_get_a_verdict_or_a_reason(rules):
    rng, judged = Random(1), set()
    for question in questions(rules) * 60:
        rank = rng.choice([3, 7, 13])
        pool = [card for card in cards_to_pick(rules) if card.rank in (rank, 2, 14)]
        answers = {}
        for slot in question.slots:
            size = rng.randint(slot.least, min(slot.most, 4))
            answers[slot.id] = {"cards": rng.choices(pool, k=max(size, 0) % 5), "fact": size == 1}.get(slot.kind, size)
        try:
            said = verdict(rules, question.id, answers)
        except InputError:
            continue
        assert said.rule in rules.rulebook()
        assert set(said.cards) <= set(pool)
        judged.add(question.id)
    assert judged == {question.id for question in questions(rules)}


@pytest.mark.parametrize(
    ("rules", "question", "answers", "ending"),
    [
        (
            kw.Canasta.classic(players=2),
            "out",
            {"any": 1},
            "still needs one more canasta (two in all). That is for a game of 2 players.",
        ),
        (kw.Canasta.classic(players=2), "out", {}, "still needs two canastas. That is for a game of 2 players."),
        (HKF, "out", BOOKS | {"wild": 0}, "still needs a wild book."),
        (
            kw.HandKneeFoot(clean_books_needed=3),
            "out",
            BOOKS | {"wild": 0},
            "still needs a wild book and two more clean books (three in all).",
        ),
        (CLASSIC, "open", {"first": "AH AS AD", "total": 2000}, "need 90. That is for a side with a total of 2,000."),
        (kw.HandKneeFoot(opening_by="round"), "open", {"first": "AH AS AD"}, "need 50. That is for round 1."),
        (
            HKF,
            "open",
            {"first": "AH AS AD", "round": 3},
            "do not allow it. They would tell you: “Three aces make 60. You need 120. That is for round 3.”",
        ),
    ],
)
def test_a_verdict_says_what_is_lacking_and_what_it_assumed(rules, question, answers, ending):
    assert str(verdict(rules, question, answers).text).endswith(ending)
