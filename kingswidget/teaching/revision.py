"""What a returning learner should go over, and what one game has taught of another."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from kingswidget.engine.rules import RuleSet, different_rules, rules_by_id
from kingswidget.teaching.course import course, depth
from kingswidget.teaching.lesson import Lesson
from kingswidget.teaching.progress import Progress
from kingswidget.teaching.results import Results

WARM_UP = 3
AWAY = 8 * 60 * 60
"""After this many seconds without a lesson, a learner counts as returning after a break."""


def is_returning(results: Results, now: float) -> bool:
    return bool(results.met) and now - max(results.met.values()) > AWAY


def due(rules: RuleSet, done: Iterable[Lesson], progress: Progress, results: Results) -> list[str]:
    """The ids of a few rules to practise: those broken most lately, and then those not met for longest."""
    broken, practicable = Counter(progress.broken), {rule for lesson in depth(rules) for rule in lesson.teaches}
    known = dict.fromkeys([*broken, *(rule for lesson in done for rule in lesson.teaches)])
    ranked = sorted(filter(practicable.__contains__, known), key=lambda it: (-broken[it], results.met.get(it, 0)))
    return ranked[:WARM_UP]


# The presets are part of the cache's key, because rule sets of different presets can compare equal.
@lru_cache(maxsize=16)
def in_common(rules: RuleSet, other: RuleSet, _presets: tuple[str, str]) -> tuple[frozenset[str], frozenset[str]]:
    """The ids of the lessons, and of the rules, that are the same in both."""
    new = {lesson.id for lesson in course(rules, known=other)}
    lessons = {lesson.id for lesson in depth(rules)}.intersection(lesson.id for lesson in depth(other))
    return frozenset(lessons - new), frozenset(rules_by_id(rules).keys() - different_rules(rules, other))
