"""The "Play well" stage says only what is measured, and its hints, its misses and the expert all agree with it."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.presets import preset_of
from kingswidget.engine.view import seen_in
from kingswidget.teaching import words
from kingswidget.teaching.coach import missed, next_move
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import exercise
from tests.benchmarks.slips import KINGS, MELDS
from tests.tables import PRESETS, RULE_SETS
from tests.teaching.learners import after

STAGE = "Play well"


def stage(rules):
    return [lesson for lesson in kw.course(rules) if lesson.stage == STAGE]


def tip_of(lesson):
    return task_of(lesson).plan.tip


@pytest.mark.parametrize("name", PRESETS)
def test_the_stage_comes_before_the_last_and_gives_only_advice_that_is_measured_for_its_game(name):
    rules = PRESETS[name]()
    assert list(dict.fromkeys(lesson.stage for lesson in kw.course(rules)))[-2] == STAGE
    claims = {tip_of(lesson).claim for lesson in stage(rules)}
    assert len(claims) >= 3
    assert claims <= (KINGS.keys() if name == "kings" else {it for it, (games, _) in MELDS.items() if name in games})


@pytest.mark.parametrize("name", PRESETS)
def test_the_slip_that_the_benchmark_measures_misses_the_goal_of_its_lesson(name):
    for lesson in stage(PRESETS[name]()):
        game, (_, slip) = lesson.start(), (KINGS | MELDS)[tip_of(lesson).claim]
        game.play(slip(seen_in(game.view(0)), game.hint().move))
        assert missed(lesson, game), lesson.id


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_expert_solves_each_lesson(name):
    for lesson in stage(RULE_SETS[name]):
        game = lesson.start()
        while game.turn == 0 and not lesson.solved(game):
            game.play(kw.bot("expert")(game.view(0), random.Random(0)))
        assert lesson.solved(game), (lesson.id, [step.move for step in game.history])


@pytest.mark.parametrize("name", PRESETS)
def test_the_hint_and_every_unwise_first_move_give_the_same_reason(name):
    for lesson in stage(PRESETS[name]()):
        why = str(tip_of(lesson).why)
        assert next_move(lesson, lesson.start()).explanation.text.endswith(why)
        misses = (missed(lesson, after(lesson, move)) for move in lesson.start().legal_moves())
        assert {miss.text for miss in misses if miss} == {str(words.UNWISE(reason=why))}, lesson.id


def test_once_the_choice_is_made_the_hint_is_about_the_next_move():
    lesson = next(it for it in stage(kw.KingsInTheCorner()) if it.id == "well-follow")
    assert "It is one lower" in next_move(lesson, after(lesson, lesson.solution[0])).explanation.text


@pytest.mark.parametrize(
    ("rules", "gone"),
    [
        (kw.KingsInTheCorner(draw="when_stuck"), {"well-hold"}),
        (kw.KingsInTheCorner(king_penalty=0), {"well-king"}),
        (kw.KingsInTheCorner(scoring="chips", king_penalty=0), set()),
        (kw.Canasta(going_out_bonus=500), {"well-small-pile", "well-stay-in"}),
        (kw.Canasta.classic(wild_limit=0), {"well-save-wild", "well-spend-wild"}),
        (kw.Canasta.classic(frozen_pile=False), {"well-hold-pair"}),
        (kw.HandKneeFoot(fives_book_points=100), {"well-prizes"}),
        (kw.HandKneeFoot(cards_drawn=5), {"well-big-pile"}),
    ],
)
def test_a_house_rule_takes_out_the_advice_that_it_undoes(rules, gone):
    usual = preset_of(rules).rules()
    assert {it.id for it in stage(usual)} - {it.id for it in stage(rules)} == gone


def test_an_exercise_on_a_rule_is_never_about_tactics():
    assert not any(tip_of(exercise(kw.Canasta.classic(), "frozen-pile", seed)) for seed in range(30))
