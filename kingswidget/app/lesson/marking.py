"""Stars and progress, from how one go at a lesson went."""

from collections.abc import Sequence
from contextlib import suppress
from time import time

from kingswidget.app.lesson.learner import RESULTS, learner_in
from kingswidget.app.lesson.stored import LessonWork
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import Rule
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.results import A_LITTLE_HELP, Result, stars_for


class Marking:
    """Keeps count of one go at a lesson, and adds it to the visitor's results."""

    def __init__(self, setup: Setup, lesson: Lesson, work: LessonWork) -> None:
        self._setup, self._lesson, self._work = setup, lesson, work

    def _helped(self) -> Result:
        self._work.helped, self._work.helps = True, self._work.helps + 1
        return self._setup.open(RESULTS).value.open(self._lesson)

    def hint(self) -> None:
        self._helped().hints += 1

    def mistake(self, rule: Rule | None) -> None:
        """Count a refused move, a wrong answer, or a legal move that missed the goal (for which `rule` is None)."""
        self._helped().err(rule.id if rule else None)

    def wrong_answer(self, rule: Rule | None) -> None:
        """Count a mistake and note the time, because the explanation gives the answer away for the next go too."""
        self.mistake(rule)
        self._setup.open(RESULTS).value.open(self._lesson).told = int(time())

    def give_up(self) -> None:
        """Count being shown the answer as a hint, and as more help than two stars allow."""
        self.hint()
        self._work.helps = max(self._work.helps, A_LITTLE_HELP + 1)

    @property
    def stars(self) -> int:
        """What this go has earned, once it is finished."""
        extra = self._own_moves(self._work.moves) - self._own_moves(self._lesson.solution)
        return stars_for(max(self._work.helps, self._work.helped), extra)

    def _own_moves(self, moves: Sequence[str]) -> int:
        return sum(step.seat == LEARNER for step in self._after(moves).history)

    def _after(self, moves: Sequence[str]) -> Game:
        game = self._lesson.start()
        # The stored moves may no longer be legal, so play them only up to the first that fails.
        with suppress(InputError):
            for move in moves:
                game.play(move)
        return game

    def finish(self) -> None:
        work, results = self._work, self._setup.open(RESULTS).value
        work.finished = True
        result, unused = results.open(self._lesson), task_of(self._lesson).unused(self._after(work.moves))
        result.finish(self.stars, unused)
        results.met |= {rule_id: int(time()) for rule_id in self._lesson.teaches if rule_id not in unused}
        with learner_in(self._setup).recording() as progress:
            progress.finish(self._lesson, helped=work.helped or result.was_just_told(time()), unused=unused)
