"""No answer can be guessed, and a wrong one is laid to the rule that it breaks."""

import re
from functools import cache
from itertools import pairwise

import pytest

import kingswidget as kw
from kingswidget.app.lesson.question import Asking, QuestionScreen
from kingswidget.app.lesson.stored import Tries
from kingswidget.teaching.check import check
from kingswidget.teaching.questions import which_allowed
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import ENGLISH
from tests.app.client import visit, words_in
from tests.teaching.guessing import GAMES, best_guess, chance, lesson_questions
from tests.teaching.learners import words_of

SEEDS = 80
EDGE = 0.25
"""Over chance. The best of some hundred strategies gains about half of this by luck alone, on so few seeds."""


@cache
def papers(game):
    return [check(GAMES[game], seed) for seed in range(SEEDS)]


@pytest.mark.parametrize("game", ["kings", "classic"])
def test_no_question_of_the_check_can_be_guessed(game):
    for questions in zip(*papers(game), strict=True):
        share, how = best_guess(questions)
        assert share < chance(questions) + EDGE, (questions[0].prompt, how)


@pytest.mark.parametrize("game", ["kings", "family"])
def test_a_check_on_chosen_lessons_has_no_pattern_of_yes_and_no(game):
    chosen = kw.course(GAMES[game])[:12]
    checks = [check(GAMES[game], seed, chosen) for seed in range(40)]
    said = [[str(it.choices[it.answer].text) for it in paper if len(it.choices) == 2] for paper in checks]
    assert 0.35 < sum(each.count("Yes") for each in said) / sum(map(len, said)) < 0.65
    changes = [one != other for each in said for one, other in pairwise(each)]
    assert 0.35 < sum(changes) / len(changes) < 0.7


@pytest.mark.parametrize("game", ["family", "classic", "hkf"])
def test_the_lessons_questions_have_no_habit(game):
    questions = lesson_questions(GAMES[game])
    assert best_guess(questions)[0] < chance(questions) + EDGE


@pytest.mark.parametrize("game", ["kings", "classic"])
def test_the_rule_behind_a_choice_is_the_one_that_the_engine_names(game):
    for question in [*(it for paper in papers(game) for it in paper), *lesson_questions(GAMES[game])]:
        assert not re.search(r"[a-z,] You\b", "\n".join(words_of(question)))
        table, in_order = question.game.copy(), not question.any_order
        for index, choice in enumerate(question.choices):
            assert choice.right or str(question.why_not(index))
            if choice.move and (refusal := table.why_not(choice.move)):
                assert question.rule_behind(index) == refusal.rule
                assert question.rule == refusal.rule or not choice.right
            elif choice.move and in_order:
                table.play(choice.move)
                assert str(question.choices[question.answer].remark) in str(question.why_not(index))


@pytest.mark.parametrize("game", ["kings", "canasta", "hand-knee-foot"])
@pytest.mark.parametrize("skip", [1, 2])
def test_the_check_shows_records_and_lists_the_rule_of_each_wrong_answer(game, skip):
    ada, blamed = visit(f"?game={game}&mode=learn#learn/check"), []
    for _ in range(5):
        question = ada.question
        wrong = [index for index, choice in enumerate(question.choices) if not choice.right][-skip:][0]
        blamed.append(rule := question.choices[wrong].broken or question.rule)
        before = ada.stored.get(f"progress/{question.game.rules.preset}")
        ada.tap(f"choose/{wrong}")
        assert f"rule/{rule.id}" in ada.keys
        assert str(question.why_not(wrong)) in words_in(ada.scene["story"])
        assert f'"{rule.id}"' in ada.stored[f"progress/{question.game.rules.preset}"] != before
        ada.tap("next")
    assert "; ".join(dict.fromkeys(rule.title for rule in blamed)) + "." in words_in(ada.scene)


@pytest.mark.parametrize("game", ["kings", "classic", "hkf"])
def test_the_nearest_hand_is_the_learners_and_a_movers_hand_lies_open_by_their_name(game):
    for question in (*lesson_questions(GAMES[game]), *check(GAMES[game], 0)):
        asking = Asking("Title", ["Status"], Button("out", "Out", print), ENGLISH, print)
        seats = QuestionScreen(question, Tries(), asking).scene().seats
        assert [str(seat.name) for seat in seats if seat.near] == ["You"]
        if question.choices[0].move:
            assert tuple(seats[question.game.turn].cards) == question.game.view(question.game.turn).hand


def test_a_right_move_is_told_in_full():
    game = kw.Game.from_position(kw.Canasta(players=2), {"hands": ["KH KS 2C 8H 8S 8D 4C", "5C"], "phase": "play"})
    question = which_allowed(game, "opening", ["meld KH KS 2C, 8H 8S 8D", "meld 8H 8S 8D"])
    told = str(question.choices[question.answer].remark)
    assert told == "You melded two kings with a two. You melded three 8s. You opened with 70 points."


def test_a_score_that_is_short_by_a_line_names_the_line():
    choices = [choice for paper in papers("family") for choice in paper[-1].choices]
    short = [choice for choice in choices if "Did you miss" in str(choice.remark)]
    assert short
    for choice in short:
        gap = sum(line.points for line in choice.working) - int(str(choice.text).replace(",", ""))
        assert any(f"“{line.text}”" in str(choice.remark) for line in choice.working if line.points == gap)
