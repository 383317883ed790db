"""Trying a lesson as a pupil, on the pupil's own screens."""

from typing import TypeVar

from kingswidget.app.lesson import Setting, begin
from kingswidget.app.maker.bench import OpenLesson
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Given, Setup
from kingswidget.app.store.documents import Document
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.app.store.store import Store
from kingswidget.teaching.lesson import lesson_of
from kingswidget.teaching.task import Task
from kingswidget.words import msg

T = TypeVar("T")

STATUS, EDIT, BACK = msg("As a pupil sees it."), msg("Edit"), msg("Back to editing")


class _Rehearsal(Setup):
    """A `Setup` that throws away progress and results. It keeps only the current go, so that a reload resumes it."""

    def __init__(self, real: Setup, *, afresh: bool) -> None:
        super().__init__(Store(BrowserStorage()), real.rules, Given(options=real.options))
        self._real, self._afresh = real, afresh

    def draft(self, name: str, kind: type[T], about: str = "") -> Document[T]:
        document = self._real.draft(f"trial-{name}", kind, about)
        if self._afresh:
            document.value = kind()
        return document


def try_it(work: OpenLesson, task: Task) -> Screen:
    back = work.link("", BACK, "primary")
    back.key, nav = "onward", work.bench.nav
    return begin(
        nav,
        _Rehearsal(work.bench.setup, afresh=nav.tapped),
        lesson_of(task),
        Setting([STATUS], lambda: [back], work.link("", EDIT), work.bench.language),
    )
