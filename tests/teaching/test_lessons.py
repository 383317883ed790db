"""What any lesson does, shown on those of Kings."""

from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.engine.spec import GAMES
from kingswidget.games.kings.teaching.solver import hand_empty
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import missed, next_move, question
from kingswidget.teaching.lesson import on_demand, task_of
from kingswidget.teaching.practice import exercise, puzzle, review
from kingswidget.teaching.search import search
from kingswidget.teaching.suits import SWAPS
from tests.teaching.learners import after, questions_in, solves

RULES = kw.KingsInTheCorner()
LESSONS = {lesson.id: lesson for lesson in kw.course(RULES)}


def test_a_lesson_has_only_the_promised_public_names():
    public = {name for name in dir(LESSONS["fill"]) if not name.startswith("_")}
    assert public == {"id", "title", "teaches", "start", "solution", "solved", "goal", "stage"}


def test_each_start_is_a_new_game():
    lesson = LESSONS["first-card"]
    lesson.start().play("play 4H N")
    assert lesson.start().history == ()


def test_another_route_is_accepted_and_stays_accepted(tmp_path):
    lesson = LESSONS["two-kings"]
    game = after(lesson, "play KH NW", "play KS SE", "play QC NW", "play QD SE", "deal", "draw")
    game.save(tmp_path / "game.json")
    assert lesson.solved(game)
    assert lesson.solved(kw.load(tmp_path / "game.json"))


def test_the_goal_must_be_reached_in_the_lessons_own_game_and_turn():
    lesson = LESSONS["first-card"]
    assert not LESSONS["one-lower"].solved(after(lesson, "play 4H N"))
    late = after(lesson, "end", "draw", "end", "draw", "play 4H N")
    assert not lesson.solved(late)
    assert "too soon" in missed(lesson, late).text


def test_a_miss_speaks_of_the_move_that_lost_the_goal_and_not_the_latest():
    lesson = LESSONS["highest-first"]
    assert "The 8 of spades took the place that the 9 of diamonds needed" in str(
        missed(lesson, after(lesson, "play 8S W", "play 7H W"))
    )


def change_the_syllabus(monkeypatch, **changes):
    spec = GAMES["kings"]
    changed = replace(spec.course(), **changes)
    monkeypatch.setitem(GAMES, "kings", replace(spec, course=lambda: changed))


def test_a_game_with_no_words_for_a_miss_says_what_would_have_worked(monkeypatch):
    change_the_syllabus(monkeypatch, regret=None)
    lesson = LESSONS["first-card"]
    assert "Put the 4 of hearts on the 5 of clubs" in missed(lesson, after(lesson, "end")).text


def test_a_question_waits_for_the_goal():
    lesson = LESSONS["count-score"]
    assert [question(lesson, after(lesson, *lesson.solution[:made])) for made in (0, 1)] == [None, None]
    assert question(lesson, after(lesson, *lesson.solution)).rule.id == "score"


def test_a_search_that_hits_its_bound_does_not_call_the_goal_hopeless():
    start = Attempt(record_of(LESSONS["win-the-round"].start()).position)
    assert search(start, hand_empty, lambda attempt: attempt.position, limit=2)[:2] == (None, False)


@pytest.mark.parametrize("suits", SWAPS)
def test_every_lesson_works_in_other_suits(suits):
    relabelled = {id: on_demand(RULES, task_of(lesson).plan, suits=suits) for id, lesson in LESSONS.items()}
    assert all(map(solves, relabelled.values()))
    first = relabelled["first-card"]
    assert first.goal != LESSONS["first-card"].goal
    assert first.solution[0].card.name in first.goal


def test_a_game_that_makes_no_exercises_borrows_from_its_course(monkeypatch):
    change_the_syllabus(monkeypatch, exercise=lambda *_: None)
    lessons = [exercise(RULES, "build-colour", seed) for seed in range(30)]
    assert all(map(solves, lessons))
    assert any([*map(questions_in, lessons)])
    assert len({lesson.solution for lesson in lessons}) > 6


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kw.course("kings"), "needs a rule set"),
        (lambda: kw.course(RULES, known=[]), "needs a rule set"),
        (lambda: LESSONS["fill"].solved(None), "the game that its start"),
        (lambda: next_move(LESSONS["fill"], kw.Game(RULES, 1)), "did not begin at the lesson 'fill'"),
        (lambda: puzzle(RULES, 1, 4), "grade must be a whole number from 1 to 3"),
        (lambda: check(RULES, "7"), "seed must be a whole number"),
        (lambda: exercise(RULES, "move-piles", 1), "Did you mean 'move-pile'"),
        (lambda: review(kw.Game(RULES, 1), 2), "seat must be a whole number from 0 to 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
