"""Trying a lesson as a pupil, on the pupil's own screens."""

from typing import TypeVar

from kingswidget.app.lesson.beginning import begin
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.maker.bench import Work
from kingswidget.app.shell.context import Context, Given
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.documents import Document
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.teaching.lesson import lesson_of
from kingswidget.teaching.task import Task

T = TypeVar("T")

STATUS, EDIT, BACK = "As a pupil sees it.", "Edit", "Back to editing"


class _Rehearsal(Context):
    """A pupil whose progress and results are thrown away. Only the go at the lesson is kept, for a reload."""

    def __init__(self, real: Context) -> None:
        super().__init__(BrowserStorage(), real.rules, real.path, Given(options=real.options))
        self._real, self.tapped = real, real.tapped

    def draft(self, name: str, kind: type[T], about: str = "") -> Document[T]:
        document = self._real.draft(f"trial-{name}", kind, about)
        if self.tapped:
            document.value = kind()
        return document


def try_it(work: Work, task: Task) -> Screen:
    back = work.link("", BACK, "primary")
    back.key = "onward"
    return begin(_Rehearsal(work.context), lesson_of(task), Setting([STATUS], lambda: [back], work.link("", EDIT)))
