"""A game's course under its house rules, and the check that closes it."""

import re
from collections.abc import Hashable
from functools import lru_cache

from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import Rule, RuleSet, rules_by_id
from kingswidget.engine.words import OUR_RULING
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.syllabus import syllabus_of


def course(rules: RuleSet, *, known: RuleSet | None = None) -> tuple[Lesson, ...]:
    """The lessons for a game and its house rules, in order.

    For somebody who can already play by `known`, only the lessons on rules that are new or different.
    """
    definition_of(rules)
    if known is None:
        return _whole_course(rules)
    definition_of(known)
    old_rules, old = set(map(_substance, known.rulebook())), {it.id: _task(it) for it in _whole_course(known)}
    news = {rule.id for rule in rules.rulebook() if _substance(rule) not in old_rules}
    on_news = [lesson for lesson in _whole_course(rules) if news.intersection(lesson.teaches)]
    # Where a difference has lessons of its own, those that are the same in both courses would only repeat things.
    uncovered = news.difference(*(it.teaches for it in on_news if it.id not in old and task_of(it).guidance == "alone"))
    return tuple(it for it in on_news if old.get(it.id) != _task(it) or uncovered.intersection(it.teaches))


def _substance(rule: Rule) -> tuple[str, str]:
    """Whose ruling it is makes no difference to the play."""
    return rule.id, re.sub(rf" \(({'|'.join(OUR_RULING)})\)", "", rule.text)


def _task(lesson: Lesson) -> Hashable:
    return lesson.goal, task_of(lesson).success, lesson.solution


@lru_cache(maxsize=16)
def _whole_course(rules: RuleSet) -> tuple[Lesson, ...]:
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
