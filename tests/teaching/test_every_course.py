"""One suite that every game's teaching passes, over all player counts and house rules."""

import itertools
import random

import pytest

import kingswidget as kw
from kingswidget.engine.rules import rules_by_id
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import missed, next_move
from kingswidget.teaching.examples import examples
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import exercise
from kingswidget.teaching.progress import Progress
from tests.tables import RULE_SETS
from tests.teaching.learners import (
    UNFINISHED,
    after,
    questions_in,
    reason_for_wrong_attempt,
    solves,
    with_replies,
    words_of,
)

EXTREMES = {
    "kings-least": kw.KingsInTheCorner(players=6, target=1, hand_size=1, king_penalty=1, draw="when_stuck"),
    "kings-most": kw.KingsInTheCorner(target=10**6, king_penalty=10**6, hand_size=24, dealt_king="corner"),
}
CASES = RULE_SETS | EXTREMES


@pytest.fixture(scope="module", params=CASES.values(), ids=CASES)
def rules(request):
    """With this scope one rule set's tests run together, so its course is built once."""
    return request.param


def test_every_solution_solves_its_lesson(rules):
    assert [lesson.id for lesson in kw.course(rules) if not solves(lesson)] == []


def test_every_wrong_attempt_is_given_a_reason(rules):
    for lesson in kw.course(rules):
        reason = reason_for_wrong_attempt(lesson)
        assert reason, lesson.id
        assert reason.rule in rules.rulebook()
        assert not UNFINISHED.search(f"{lesson.goal} {task_of(lesson).success} {reason.text}"), lesson.id


def test_the_course_teaches_the_rules_in_force_and_each_can_be_shown_unaided(rules):
    progress = Progress()
    for lesson in kw.course(rules):
        progress.finish(lesson, helped=False)
    assert progress.learnt(rules) == rules.rulebook()
    assert {rule for lesson in kw.course(rules) for rule in lesson.teaches} == {rule.id for rule in rules.rulebook()}


def test_lessons_are_distinct_and_short(rules):
    lessons = kw.course(rules)
    for mark in (lambda it: it.id, lambda it: it.title, lambda it: str(it.start().position())):
        assert len(set(map(mark, lessons))) == len(lessons)
    assert max(sum(step.seat == 0 for step in after(it, *it.solution).history) for it in lessons) <= 6


def test_the_first_lesson_is_one_move_with_an_arrow_and_guidance_fades_in_each_stage(rules):
    first, *_ = lessons = kw.course(rules)
    assert (task_of(first).guidance, len(first.solution), questions_in(first)) == ("arrow", 1, [])
    for _, stage in itertools.groupby(lessons, key=lambda lesson: lesson.stage):
        levels = [["watch", "arrow", "alone"].index(task_of(lesson).guidance) for lesson in stage]
        assert levels == sorted(levels)
        assert levels[-1] == 2


def test_after_any_move_there_is_a_way_on_or_a_reason(rules):
    rng = random.Random(repr(rules))
    for lesson in kw.course(rules):
        game = with_replies(lesson, lesson.start())
        game.play(rng.choice(game.legal_moves()))
        if missed(lesson, game):
            assert next_move(lesson, game) is None
            game.undo()
        while advice := next_move(lesson, with_replies(lesson, game)):
            assert not UNFINISHED.search(advice.explanation.text)
            game.play(advice)
        assert lesson.solved(game), lesson.id


def test_questions_are_fully_worded_and_their_answers_move_about(rules):
    closing = check(rules, seed=1)
    asked = [*closing, *(found for lesson in kw.course(rules) for found in questions_in(lesson))]
    assert len(closing) == 5
    assert closing == check(rules, seed=1) != check(rules, seed=2)
    assert len({found.answer for found in asked}) >= 3
    for found in asked:
        assert found.rule in rules.rulebook()
        assert not UNFINISHED.search(" ".join(words_of(found)))


def test_every_rule_has_an_allowed_and_a_refused_example(rules):
    found = examples(rules)
    assert list(found) == [rule.id for rule in rules.rulebook()]
    for rule_id, (allowed, refused) in found.items():
        assert str(allowed.caption) != str(refused.caption)
        for example in allowed, refused:
            sums = " ".join(f"{line.text} = {line.points:,}." for line in example.working)
            assert (
                str(example.remark)
                == str(example.text).removesuffix(sums).replace(rules_by_id(rules)[rule_id].text, "").strip()
            )
            assert ".." not in str(example.caption)
        assert not UNFINISHED.search(
            " ".join([str(allowed.caption), str(allowed.text), str(refused.caption), str(refused.text)])
        )
        if allowed.move:
            assert allowed.game().why_not(allowed.move) is None
            assert refused.game().why_not(refused.move).rule.id == rule_id


def test_every_rule_has_an_exercise(rules):
    for rule in rules.rulebook():
        lesson = exercise(rules, rule.id, seed=rules.players)
        assert rule.id in lesson.teaches
        assert solves(lesson), rule.id
        assert reason_for_wrong_attempt(lesson), rule.id
        assert not any(UNFINISHED.search(text) for found in questions_in(lesson) for text in words_of(found))
