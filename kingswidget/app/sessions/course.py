"""A course that stands alone, as in a notebook, which opens where its pupil left it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from kingswidget.app import learn, maker, play
from kingswidget.app.features import FEATURES
from kingswidget.app.learn import Studies, signature, work_so_far
from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import Given
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import read_name
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.hand_ins import HandIn
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.notebooks import HAND_IN_KEY
from kingswidget.ui.scenes.scene import Control

_LESSON = "learn/lesson/"
_PLACES = ("learn", "play")


@dataclass
class Bookmark:
    """Where a pupil had got to, in a course that has no address to say so."""

    path: str = ""


class CourseSession(Session):
    """`start` is the path that it opens at, until the pupil has gone somewhere else."""

    def __init__(self, rules: RuleSet, start: str, given: Given) -> None:
        # The path that `show` asked for. It is kept so that a page which opens later still goes there.
        self._sent_to = ""
        self._used = False
        self._noted: HandIn | None = None
        super().__init__(FEATURES.only(learn.FEATURE, play.FEATURE, maker.FEATURE), rules, start, given)

    def _arrive(self, where: str | None) -> None:
        if self._sent_to:
            self.nav.go(self._sent_to)
        elif (path := self._place().path).startswith(_PLACES):
            self.nav.go(path, tapped=False)

    def _place(self) -> Bookmark:
        """The pupil's bookmark. It is reset if the cell's start, lessons or rules change."""
        lessons = [task_of(lesson).key for lesson in self._given.course or ()]
        return self.setup.draft("place", Bookmark, "/".join([self._path, *lessons, self.setup.occasion])).value

    @property
    def lesson(self) -> str | None:
        """The id of the course's lesson that is on show, if one is."""
        name = self.nav.path.removeprefix(_LESSON)
        return name if any(lesson.id == name for lesson in Studies(self.setup).lessons) else None

    def show(self, lesson: str | None) -> None:
        """Go to the lesson with this id, or to the list of lessons if it is None."""
        self._sent_to, self._used = "learn/map" if lesson is None else _LESSON + lesson, True
        self.nav.go(self._sent_to)

    def _use(self, control: Control, detail: Mapping[object, object], data: bytes | None) -> None:
        self._sent_to, self._used = "", True
        super()._use(control, detail, data)

    def _replies(self) -> list[Reply]:
        # Bookmark only in a notebook. Tutorials on one web page share the tab's storage, so theirs would collide.
        if self._used and self._hosts_storage and self.nav.path.startswith(_PLACES):
            self._place().path = self.nav.path
        return super()._replies()

    def took_in(self) -> None:
        self.nav.go(self._path)

    def note_down(self) -> None:
        setup, signed = self.setup, signature(self.setup)
        name = signed.handed_in_as
        with suppress(InputError):
            name = read_name(signed.name)
        work = work_so_far(setup, name, signed.code)
        if not (
            self._noted and work == replace(self._noted, time=work.time) and HAND_IN_KEY in setup.store.storage.items
        ):
            self._noted = work
            setup.store.storage.put(HAND_IN_KEY, json.dumps(work.to_dict()))
