"""A pupil at their lessons. The session knows nothing of the room, so it can run in another process."""

from collections.abc import Mapping
from typing import NamedTuple

from kingswidget.app import learn, play
from kingswidget.app.features import FEATURES
from kingswidget.app.learn import CHECKS, Studies, work_so_far
from kingswidget.app.lesson import PROGRESS, RESULTS
from kingswidget.app.rooms.paths import address_of, path_in
from kingswidget.app.rooms.state import Lessons, Member, Place
from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.packed import unpack
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import Given, Setup
from kingswidget.app.store.storage import HostStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.courses import Course, ours
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.pupils import Pupil, summed_up
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Message, Words, msg

HELD = (PROGRESS.prefix, RESULTS.prefix, CHECKS.prefix)
"""The keys that the class stores instead of the browser, so that a shared tablet shows no other pupil's results."""
USUAL_PATH = "learn"
_KINDS = {
    "check": "check",
    "puzzle": "puzzle",
    "exercise": "exercise",
    "warm-up": "exercise",
    "play": "play",
    "players": "play",
}
"""The kind of place, by the name in its path."""
NO_LESSONS = msg("The lessons cannot be opened")
DAMAGED = msg("The class's course is damaged, or is from a newer kingswidget. Your work is safe. Tell your teacher.")
LEAVE, NEXT_PUPIL = msg("Is somebody else using this now?"), msg("Yes, join as somebody else")
KEPT = msg(
    "The class keeps the work of {name}. To carry on with it, join with that name again, and the teacher says yes."
)


class Assignment(NamedTuple):
    room: str
    pupil: Member
    rules: RuleSet
    lessons: Lessons
    # The text of the teacher's own course, or "" if there is none.
    course: str


class Report(NamedTuple):
    items: dict[str, str]
    summary: Pupil
    place: Place
    # Whether the pupil has handed the device to somebody else.
    left: bool


class PupilSession(Session):
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._left = assignment, False
        self._storage = HostStorage(lambda key: key.startswith(HELD), f"@{assignment.room}-{assignment.pupil.id}")
        self._reported: object = None
        rules, only = assignment.rules, assignment.lessons.only
        chosen = Course(rules, (each for each in ours(rules) if each.id in only)) if only else None
        try:
            course, self._is_damaged = unpack(assignment.course).course if assignment.course else chosen, False
        except InputError:
            course, self._is_damaged = None, True
        given = Given(course=course, pupil=assignment.pupil.name)
        super().__init__(FEATURES.only(learn.FEATURE, play.FEATURE), rules, USUAL_PATH, given)
        self._hosts_storage = self._storage

    def _arrive(self, where: str | None) -> None:
        # Start a returning pupil at the list of lessons. It names them, so the next pupil at a shared tablet notices.
        path = path_in(where or "", "learn/map" if self._storage.held else USUAL_PATH)
        self.nav.go(path, tapped=False)
        self.setup.seed = self._assignment.lessons.seed

    def _new_screen(self) -> Screen:
        nav, setup = self.nav, self.setup
        name = nav.path.partition("/")[0]
        if self._is_damaged:
            return _NoLessons()
        if name == "leave":
            return _Leaving(nav, setup, Button("leave/sure", NEXT_PUPIL, lambda: setattr(self, "_left", True)))
        if name not in ("play", "players"):
            # Restore the class's seed, which a game against the computer may have dropped.
            setup.seed = self._assignment.lessons.seed
            nav.path = nav.path if name == USUAL_PATH else USUAL_PATH
        return super()._new_screen()

    def _go_back_to(self, where: str) -> None:
        self.nav.go(path_in(where, USUAL_PATH), tapped=False)

    def _address(self) -> str:
        return address_of(self.nav.path, USUAL_PATH)

    def _tab_title(self) -> Words:
        return self._assignment.lessons.called(self._assignment.rules)

    def study(self, items: Mapping[str, str], message: object, data: bytes | None) -> tuple[list[Reply], Report | None]:
        """Answer a message. `items` is the pupil's work as the class has it, which another tab may have changed."""
        if items != self._storage.held:
            self._storage.hold(items)
            self.refresh()
        replies, nav, setup = self.receive(message, data), self.nav, self.setup
        now = self._storage.held, nav.path, self._left
        if self._is_damaged or now == self._reported:
            return replies, None
        self._reported, pupil = now, self._assignment.pupil
        summary = summed_up(work_so_far(setup, pupil.name, pupil.code))
        return replies, Report(self._storage.held, summary, _place(nav, setup), self._left)


def _place(nav: Navigation, setup: Setup) -> Place:
    studies = Studies(setup)
    match nav.path.split("/"):
        case ["learn", "lesson", name] if named := [each for each in studies.lessons if each.id == name]:
            result = studies.result(named[0])
            if studies.upcoming:
                plan = task_of(named[0]).plan
                title = "" if isinstance(plan.title, Message) else plan.title
                return Place("lesson", plan.id, title, not result.stars, result.mistakes + result.hints)
        case ["learn", name, *_] | [name, *_] if name in _KINDS:
            return Place(_KINDS[name])
    return Place("choosing" if studies.upcoming else "finished")


class _NoLessons(Screen):
    def scene(self) -> Page:
        return Page(NO_LESSONS, DAMAGED, [], style="")


class _Leaving(Screen):
    def __init__(self, nav: Navigation, setup: Setup, sure: Button) -> None:
        self._nav, self._setup, self._sure = nav, setup, sure

    def scene(self) -> Page:
        back = self._nav.link("learn/map", labels.BACK_TO_THE_LESSONS, "primary")
        kept = text(KEPT(name=self._setup.given.pupil))
        return Page(LEAVE, "", [Box("paper", [kept, Box("actions", [back, self._sure])])], style="")
