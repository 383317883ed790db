"""A lesson to watch: its moves one at a time, with the teacher's words."""

from collections.abc import Hashable

from kingswidget.app.lesson.marking import Marking
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.lesson.stored import LessonWork
from kingswidget.app.matches.match import Match
from kingswidget.app.shell.screen import Screen
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.scene import TableScene
from kingswidget.ui.table import story
from kingswidget.ui.table.story import Note
from kingswidget.ui.table.view import Frame, TableView
from kingswidget.words import msg

JUST_WATCH = msg("This one is to watch. Tap {button} to see the next move.", button=labels.NEXT)
STEP = msg("Step {number} of {total}.")
SEEN_ALL = msg("That was the last move.")


class StepsScreen(Screen):
    match: Match

    def __init__(self, lesson: Lesson, setting: Setting, match: Match, work: LessonWork, marking: Marking) -> None:
        self.lesson, self.match = lesson, match
        self._setting, self._work, self._marking = setting, work, marking
        self._view = TableView(match.game.rules, lambda: match.revision)

    @property
    def moment(self) -> Hashable:
        return self._view.moment

    @property
    def _step(self) -> int:
        return len(self.match.game.history)

    @property
    def _ended(self) -> bool:
        return self._step >= len(self.lesson.solution)

    def scene(self) -> TableScene:
        task, names = task_of(self.lesson), self.match.seating.names
        sight = self._view.before_the_deal(self.match.sight(LEARNER))
        plain = STEP(number=self._step, total=len(self.lesson.solution)) if self._step else JUST_WATCH
        said = [task.say, *task.plan.captions][: self._step + 1][-1]
        frame = Frame(
            seat=LEARNER,
            names=names,
            told_as=names,
            heading=task.title,
            prompt=said or (SEEN_ALL if self._ended else plain),
            mover=SEEN_ALL if self._ended else JUST_WATCH,
            tools=[self._view.rules_button(), *self._setting.tools, self._setting.way_out],
            actions=lambda _: self._actions(),
            told=story.recent_steps(sight, names),
            note=Note("good", task.success) if self._ended and task.success else None,
            status=self._setting.status,
        )
        return self._view.scene(sight, frame)

    def _actions(self) -> list[Button]:
        back = [Button("back", labels.BACK, self.match.game.undo)] if self._step else []
        if self._ended:
            return [*self._setting.onward(), *back]
        return [Button("forward", labels.NEXT, self._forward, "primary", repeats=True), *back]

    def _forward(self) -> None:
        self.match.game.play(self.lesson.solution[self._step])
        if self._ended and not self._work.finished:
            self._marking.finish()
