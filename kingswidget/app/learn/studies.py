"""The lessons that a visitor has been set, and how they have done in them."""

from functools import cached_property
from itertools import groupby
from time import time
from typing import Any

from kingswidget.app.lesson import RESULTS, Learner, learner_in
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.rules import Rule, RuleSet
from kingswidget.engine.spec import Preset, games, spec_of
from kingswidget.teaching import revision
from kingswidget.teaching.check import check, has_check
from kingswidget.teaching.courses import ours
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.results import Result


def _stars(result: Result) -> int:
    return result.stars


def kindred(rules: RuleSet, *, earlier_games: bool = False) -> list[Preset[Any]]:
    """The other presets that use the same table layout. `earlier_games` leaves out games listed after this one."""
    specs, own = list(games().values()), spec_of(rules)
    if not own.course:
        return []
    near = [
        spec
        for spec in (specs[: specs.index(own) + 1] if earlier_games else specs)
        if spec.course and spec.table == own.table
    ]
    return [preset for spec in near for preset in spec.presets if preset.name != rules.preset]


class Studies:
    """The course in force (a teacher's, or else the game's own) and the learner's results. Made anew for each scene."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._progress = setup, learner_in(setup).progress
        self.by_a_teacher = setup.course is not None
        self.is_whole = not self.by_a_teacher and setup.known.rules is None
        self.lessons = setup.course or ours(setup.rules, setup.known.rules)
        self.rules = self.lessons.rules
        if self.by_a_teacher:
            setup.open(RESULTS).value.carry_over(self.lessons)
        # Progress in related games counts here too: results by lesson id, and the ids of the rules shown.
        self._carried: dict[str, Result] = {}
        self._shown_elsewhere: set[str] = set()
        for preset in () if self.by_a_teacher else kindred(self.rules):
            self._carry_over(preset)

    def _carry_over(self, preset: Preset[Any]) -> None:
        progress = Learner(self._setup.store.storage, preset.name).progress
        if not progress.done:
            return
        other, results = preset.rules(), self._setup.store.open(RESULTS, preset.name).value
        lessons, rules = revision.in_common(self.rules, other, (self.rules.preset, preset.name))
        self._shown_elsewhere |= rules.intersection(+progress.unaided)
        for lesson in self.lessons:
            if lesson.id in lessons and lesson.id in progress.done:
                self._carried[lesson.id] = max(results.of(lesson, progress), self.result(lesson), key=_stars)

    def result(self, lesson: Lesson) -> Result:
        own = self._setup.open(RESULTS).value.of(lesson, self._progress)
        return max(own, self._carried.get(lesson.id, own), key=_stars)

    def is_done(self, lesson: Lesson) -> bool:
        return self.result(lesson).stars > 0

    def lesson_on(self, rule_id: str) -> Lesson | None:
        """The lesson that is most about a rule. A step of the quick start is only part of a round, so it comes last."""
        teaching = [lesson for lesson in self.lessons if rule_id in lesson.teaches]
        return min(teaching, key=lambda it: (bool(task_of(it).plan.leg), it.teaches.index(rule_id)), default=None)

    @cached_property
    def upcoming(self) -> Lesson | None:
        """The next lesson to do. Somebody who skipped the quick start for other lessons is not sent back to it."""
        quick = {lesson.id for lesson in self.lessons if task_of(lesson).plan.leg} if self.is_whole else set()
        passed_over = quick if self._progress.done and quick.isdisjoint(self._progress.done) else set()
        return next((it for it in self.lessons if not (self.is_done(it) or it.id in passed_over)), None)

    @cached_property
    def stages(self) -> list[list[Lesson]]:
        return [list(lessons) for _, lessons in groupby(self.lessons, key=lambda lesson: task_of(lesson).stage)]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [self.result(lesson).row(lesson) for lesson in self.lessons]

    @property
    def learnt(self) -> list[Rule]:
        here = self._progress.learnt(self.rules)
        return [rule for rule in self.taught if rule in here or rule.id in self._shown_elsewhere]

    @property
    def due(self) -> list[str]:
        # A warm-up's exercises come from the game's own course.
        if not spec_of(self.rules).course:
            return []
        return revision.due(
            self.rules, filter(self.is_done, self.lessons), self._progress, self._setup.open(RESULTS).value
        )

    @property
    def is_returning(self) -> bool:
        return (
            not self.by_a_teacher and revision.is_returning(self._setup.open(RESULTS).value, time()) and bool(self.due)
        )

    @property
    def taught(self) -> list[Rule]:
        ids = {rule_id for lesson in self.lessons for rule_id in lesson.teaches}
        return [rule for rule in self.rules.rulebook() if rule.id in ids or not self.by_a_teacher]

    @property
    def has_check(self) -> bool:
        """Whether the course has a closing check. A teacher's short course may have too little to ask about."""
        return not self.by_a_teacher or has_check(self.rules, tuple(self.lessons))

    def check(self, seed: int, rules: RuleSet | None = None) -> tuple[Question, ...]:
        return check(rules or self.rules, seed, self.lessons if self.by_a_teacher else None)
