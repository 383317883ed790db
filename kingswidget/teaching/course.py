"""A game's course under its house rules, and the check that closes it."""

from collections.abc import Hashable
from functools import lru_cache

from kingswidget.engine.rules import RuleSet, different_rules, rules_by_id
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.syllabus import syllabus_of


def course(rules: RuleSet, *, known: RuleSet | None = None) -> tuple[Lesson, ...]:
    """The lessons for a game and its house rules, in order.

    For somebody who can already play by `known`, only the lessons on rules that are new or different.
    """
    lessons = _whole_course(rules)
    if known is None:
        return lessons
    old = {lesson.id: _substance(lesson) for lesson in _whole_course(known)}
    news = different_rules(rules, known)
    on_news = [lesson for lesson in lessons if news.intersection(lesson.teaches)]
    # Where a difference has lessons of its own, those that are the same in both courses would only repeat things.
    uncovered = news.difference(*(it.teaches for it in on_news if it.id not in old and task_of(it).guidance == "alone"))
    return tuple(it for it in on_news if old.get(it.id) != _substance(it) or uncovered.intersection(it.teaches))


def _substance(lesson: Lesson) -> Hashable:
    return lesson.solution, task_of(lesson).plan.facts


def _whole_course(rules: RuleSet) -> tuple[Lesson, ...]:
    spec_of(rules)  # Refuses anything else, before the cache can trip over it.
    return _lessons(rules, rules.preset)


# Rule sets can be equal though their presets differ, and a lesson's game must have the one that was asked for.
@lru_cache(maxsize=16)
def _lessons(rules: RuleSet, _preset: str) -> tuple[Lesson, ...]:
    in_force = rules_by_id(rules).keys()
    return tuple(
        Lesson(rules, plan, stage)
        for stage, plans in syllabus_of(rules).stages(rules).items()
        for plan in plans
        if in_force >= set(plan.teaches.split())
    )


def check(rules: RuleSet, seed: int) -> tuple[Question, ...]:
    """The five questions that close a course. The same seed sets the same ones for a whole class."""
    return tuple(syllabus_of(rules).check(rules, Chance(seed, "check")))
