"""What a lesson is called in a pupil's results. They hold a title only if a teacher wrote it."""

from collections.abc import Mapping
from functools import lru_cache

from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.words import spelt_out
from kingswidget.words import Words


def title_to_store(lesson: Lesson) -> str:
    """The title as its teacher typed it, or "" for a lesson of ours."""
    entry = task_of(lesson).entry
    return entry["title"] if entry else ""


def without_ours(rules: RuleSet, lesson_id: str, stored: str, *, by_a_teacher: bool) -> str:
    """The title to store, given one that was read. Hand-ins before format 5 hold our titles too, in English."""
    ours = stored and _ours(rules, rules.preset).get(lesson_id)
    return "" if ours and (not by_a_teacher or stored == str(ours)) else stored


def title_from(rules: RuleSet, lesson_id: str, stored: str) -> Words:
    """The title to show. A lesson that this release does not have goes by its id."""
    if stored:
        return spelt_out(stored)
    ours = _ours(rules, rules.preset)
    # A course numbers an id that it has twice.
    return ours.get(lesson_id) or ours.get(lesson_id.rstrip("0123456789").removesuffix("-"), lesson_id)


# The preset is part of the cache's key, because rule sets of different presets can compare equal.
@lru_cache(maxsize=16)
def _ours(rules: RuleSet, _preset: str) -> Mapping[str, Words]:
    stages = syllabus_of(rules).stages(rules).values() if spec_of(rules).course else ()
    # Where two plans have one id, the one that these house rules call for comes last, and so counts.
    plans = sorted((plan for stage in stages for plan in stage), key=lambda plan: bool(plan.when))
    return {plan.id: plan.title for plan in plans}
