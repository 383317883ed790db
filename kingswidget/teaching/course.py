"""A game's own course under its house rules."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet, different_rules, rules_by_id
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.lesson import Lesson, lesson_of, task_of
from kingswidget.teaching.plan import LessonError, Plan, TooFewCardsError
from kingswidget.teaching.proof import prove
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.words import Words

ONLY_YOUR_OWN = "{game} has no lessons yet. Write some with Lesson, and give Tutorial a list of them."


def course(rules: RuleSet, *, known: RuleSet | None = None) -> tuple[Lesson, ...]:
    """The lessons for a game and its house rules, in order.

    For somebody who can already play by `known`, only the lessons on rules that are new or different.
    """
    if spec_of(rules).for_lessons:
        raise InputError(ONLY_YOUR_OWN.format(game=spec_of(rules).definition.title))
    if known is None:
        return _whole_course(rules)
    lessons, old = depth(rules), {lesson.id: _substance(lesson) for lesson in depth(known)}
    news = different_rules(rules, known)
    on_news = [lesson for lesson in lessons if news.intersection(lesson.teaches) and not task_of(lesson).plan.tip]
    # If a changed rule has new lessons of its own, leave out the lessons on it that both courses share.
    uncovered = news.difference(*(it.teaches for it in on_news if it.id not in old and task_of(it).guidance == "alone"))
    return tuple(it for it in on_news if old.get(it.id) != _substance(it) or uncovered.intersection(it.teaches))


def depth(rules: RuleSet) -> tuple[Lesson, ...]:
    """Return the lessons after the quick start. Each can be played without the others."""
    return tuple(lesson for lesson in _whole_course(rules) if not task_of(lesson).plan.leg)


def _substance(lesson: Lesson) -> Hashable:
    return lesson.solution, task_of(lesson).facts


def _whole_course(rules: RuleSet) -> tuple[Lesson, ...]:
    # This raises a clear error for anything but a rule set.
    spec_of(rules)
    return _lessons(rules, rules.preset)


def plans(rules: RuleSet) -> Iterator[tuple[Words, Plan]]:
    """Yield the stage and the plan of each lesson that these house rules call for."""
    in_force = rules_by_id(rules)
    for stage, listed in syllabus_of(rules).stages(rules).items():
        yield from ((stage, plan) for plan in listed if plan.when and plan.teaches.split()[0] in in_force)


# The preset is part of the cache's key, because rule sets of different presets can compare equal.
@lru_cache(maxsize=16)
def _lessons(rules: RuleSet, _preset: str) -> tuple[Lesson, ...]:
    lessons = []
    for stage, plan in plans(rules):
        # One lesson that extreme house rules spoil must not cost the whole course.
        with suppress(TooFewCardsError, LessonError):
            lessons.append(lesson_of(replace(prove(rules, plan), stage=stage, key=plan.id)))
    return tuple(lessons)
