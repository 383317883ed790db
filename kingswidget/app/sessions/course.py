"""A course that stands alone, as in a notebook, which opens where its pupil left it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from kingswidget.app.learn.erasing import signature
from kingswidget.app.learn.hand_in import work_so_far
from kingswidget.app.learn.studies import Studies
from kingswidget.app.sessions.routes import route
from kingswidget.app.shell.context import Context, Given
from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.session import Session
from kingswidget.app.store.drafts import Place
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import read_name
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.hand_ins import HandIn
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.notebooks import HAND_IN_KEY
from kingswidget.ui.scenes.scene import Control

_LESSON = "learn/lesson/"
_PLACES = ("learn", "play")


class CourseSession(Session):
    """`start` is the path that it opens at, until the pupil has gone somewhere else."""

    def __init__(self, rules: RuleSet, start: str, given: Given) -> None:
        self._rules, self._start, self._given = rules, start, given
        # Where a cell has sent the pupil, which must outlast the opening of the page.
        self._sent_to = ""
        self._used = False
        self._noted: HandIn | None = None
        super().__init__(self._new_context, route)

    def _new_context(self, storage: BrowserStorage, where: str | None) -> Context:
        context = Context(storage, self._rules, self._sent_to or self._start, self._given)
        if not self._sent_to and (path := self._place(context).path).startswith(_PLACES):
            context.go(path, tapped=False)
        return context

    def _place(self, context: Context) -> Place:
        """It is forgotten when the cell asks for anything else."""
        lessons = [task_of(lesson).key for lesson in self._given.course or ()]
        return context.draft("place", Place, "/".join([self._start, *lessons, context.occasion])).value

    @property
    def lesson(self) -> str | None:
        """The id of the course's lesson that is on show, if one is."""
        name = self.context.path.removeprefix(_LESSON)
        return name if any(lesson.id == name for lesson in Studies(self.context).lessons) else None

    def show(self, lesson: str | None) -> None:
        """A lesson, or else the list of them."""
        self._sent_to, self._used = "learn/map" if lesson is None else _LESSON + lesson, True
        self.context.go(self._sent_to)

    def _use(self, control: Control, detail: Mapping[object, object], data: bytes | None) -> None:
        self._sent_to, self._used = "", True
        super()._use(control, detail, data)

    def _replies(self) -> list[Reply]:
        # Tutorials on one page share their tab's storage, so only a notebook can keep a place for each.
        if self._used and self._hosts_storage and self.context.path.startswith(_PLACES):
            self._place(self.context).path = self.context.path
        return super()._replies()

    def took_in(self) -> None:
        self.context.go(self._start)

    def note_down(self) -> None:
        context, signed = self.context, signature(self.context)
        # A game that was opened from a file may be of another kind.
        if context.rules.preset != self._rules.preset:
            return
        name = signed.handed_in_as
        with suppress(InputError):
            name = read_name(signed.name)
        work = work_so_far(context, name, signed.code)
        if not (self._noted and work == replace(self._noted, time=work.time) and HAND_IN_KEY in context.storage.items):
            self._noted = work
            context.storage.put(HAND_IN_KEY, json.dumps(work.to_dict()))
