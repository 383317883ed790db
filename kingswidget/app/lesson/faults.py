"""What the table shows when a teacher's goal function raises."""

import traceback
from dataclasses import replace

from kingswidget.teaching.function_goals import FunctionGoal, GoalError
from kingswidget.teaching.lesson import Lesson, lesson_of, task_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button, Sheet
from kingswidget.ui.scenes.build import text
from kingswidget.ui.table.story import Note
from kingswidget.ui.table.view import TableView
from kingswidget.words import msg

AT_FAULT = msg("This lesson has a fault, and it is not your doing. Show your teacher.")
SHOW, TITLE = msg("Show the fault"), msg("For the lesson's author")


class Faults:
    """Holds the first error of a lesson's goal since `error` was last cleared."""

    def __init__(self) -> None:
        self.error: GoalError | None = None

    def caught_in(self, lesson: Lesson) -> Lesson:
        """Return the lesson with a goal that reports here instead of raising."""
        task = task_of(lesson)
        if not isinstance(task.goal, FunctionGoal):
            return lesson
        return lesson_of(replace(task, goal=task.goal.reporting_to(self._note)))

    def _note(self, error: GoalError) -> None:
        self.error = self.error or error

    def notes(self) -> list[Note]:
        return [Note("remark", AT_FAULT)] if self.error else []

    def buttons(self, view: TableView) -> list[Button]:
        if not (error := self.error):
            return []
        items = [text(str(error)), text("".join(traceback.format_exception(error.__cause__)), "traceback")]
        return [view.opener("fault", SHOW, lambda: Sheet(TITLE, items, [Button("close", labels.DONE, view.close)]))]
