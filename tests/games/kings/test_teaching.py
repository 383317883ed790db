"""The Kings course, and how it follows the house rules."""

import pytest

import kingswidget as kw
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import missed
from kingswidget.teaching.course import depth
from kingswidget.teaching.examples import examples
from kingswidget.teaching.lesson import task_of
from tests.tables import RULE_SETS
from tests.teaching.learners import after, questions_in, reason_for_wrong_attempt

Kings = kw.KingsInTheCorner


def lesson(id, **house_rules):
    return next(found for found in kw.course(Kings(**house_rules)) if found.id == id)


def answers(id, **house_rules):
    return [str(asked.choices[asked.answer].text) for asked in questions_in(lesson(id, **house_rules))]


def test_the_same_lessons_on_the_rules_are_there_under_any_house_rules():
    courses = (depth(rules) for rules in RULE_SETS.values() if isinstance(rules, Kings))
    apart = ("Play well", "Chips and the pot")
    (ids,) = {tuple(it.id for it in lessons if it.stage not in apart) for lessons in courses}
    assert len(ids) >= 24


@pytest.mark.parametrize(
    ("house_rules", "ids"),
    [
        ({}, []),
        ({"players": 5}, []),
        ({"target": 25}, ["who-wins"]),
        ({"hand_size": 5, "dealt_king": "corner"}, ["deal", "dealt-king"]),
        ({"must_play": "kings"}, ["end-turn", "whole-turn"]),
        ({"draw": "end"}, ["draw", "whole-turn", "no-stock"]),
    ],
)
def test_somebody_who_knows_the_defaults_takes_only_the_differences(house_rules, ids):
    assert [it.id for it in kw.course(Kings(**house_rules), known=Kings())] == ids


def test_answers_and_sentences_follow_the_house_rules():
    assert (answers("deal"), answers("deal", hand_size=5)) == (["7", "4"], ["5", "4"])
    assert (answers("count-score"), answers("count-score", king_penalty=25)) == (["13"], ["28"])
    assert answers("dealt-king") == ["Leave it there."]
    assert answers("dealt-king", dealt_king="corner") == ["Put it in a corner."]
    assert (answers("who-wins"), answers("who-wins", players=3)) == (["You"], ["Player 3"])
    assert answers("who-starts", players=6) == ["Player 2"]
    assert answers("catch-card") == ["Put the 8 of spades on the 9 of spades."]
    assert str(task_of(lesson("drop-the-king", king_penalty=1)).success).endswith("would have cost 1 point.")


def test_claims_in_the_rule_book_follow_the_house_rules():
    right, wrong = examples(Kings(king_penalty=5))["score"]
    assert (str(right.caption)[-3:], str(wrong.caption)[-3:], right.cards) == (" 7.", "25.", ("3C", "9D", "KS"))
    assert [str(examples(Kings())[rule][0].caption)[-4:] for rule in ("fill", "end-turn", "blocked")] == ["Yes."] * 3


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("bottom-card", "not the top card"),
        ("whole-pile", "cannot move alone"),
        ("any-suit", "is red, and so is"),
        ("low-ace", "not one lower than the king"),
        ("many-cards", "You could still play the 8 of clubs"),
        ("cut-your-score", "could still move"),
        ("pile-first", "took the place that the pile with the 7 of diamonds needed"),
        ("end-turn", "had to keep the 5 of hearts"),
    ],
)
def test_what_learners_get_wrong_is_met_and_explained(id, words):
    assert words in reason_for_wrong_attempt(lesson(id)).text


def test_every_first_move_of_every_lesson_is_judged_without_blaming_a_card_for_itself():
    for found in kw.course(Kings()):
        for move in found.start().legal_moves():
            why = missed(found, after(found, move))
            assert why is None or len(set(why.cards)) == len(why.cards) > 0, (found.id, move)


def test_the_closing_check_agrees_with_the_engine_and_has_no_favourite_place():
    papers = [check(Kings(players=2 + seed % 3), seed) for seed in range(30)]
    for asked in (asked for paper in papers for asked in paper[:2]):
        assert [not asked.game.why_not(it.move) for it in asked.choices] == [it.right for it in asked.choices]
    for same_question in zip(*papers, strict=True):
        assert {asked.answer for asked in same_question} >= {0, 1, 2}


@pytest.mark.parametrize("rules", [kw.KingsInTheCorner(), kw.KingsInTheCorner(players=5, must_play="everything")])
def test_the_learner_watches_whole_turns_and_finds_the_king_where_it_was_put(rules):
    lessons, watched = {lesson.id: lesson for lesson in kw.course(rules)}, []
    for lesson in lessons.values():
        game = lesson.start()
        steps = [game.play(move) for move in lesson.solution]
        watched += [lesson.id] * any(step.seat and step.move == "end" for step in steps)
    assert watched == ["quick-pile", "watch-a-turn", "watch-a-king", "watch-a-gap"]
    assert [move for move in lessons["quick-king"].start().legal_moves() if "KD" in move] == ["play KD NE"]
