"""The way in to rooms: a code to type, the visitor's own rooms, and opening a new one."""

from dataclasses import dataclass
from functools import partial

from kingswidget.app import classroom
from kingswidget.app.rooms.codes import read_code, spelled
from kingswidget.app.rooms.directory import MAY_NOT_HOST, Rooms, Visitor
from kingswidget.app.rooms.hosts import PRIVATE_PATH
from kingswidget.app.rooms.room import Room
from kingswidget.app.rooms.setting_up import Offered, offered_by_file, offered_by_link, rules_in
from kingswidget.app.shell.link import Link, linkable, query_of
from kingswidget.app.shell.messages import Command
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.presets import is_usual, preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Anchor, Block, Box, Button, Heading, Input, Upload
from kingswidget.ui.scenes.build import caution, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, listed, msg

JOIN_LEAD, CODE, EXAMPLE = (
    msg("Whoever opened the room can read you its code."),
    msg("The room's code"),
    msg("8 letters"),
)
NO_ROOM, FIRST_PAGE = msg("This room is not open"), msg("First page")
YOUR_ROOMS, ROOM = msg("Your rooms"), msg("{title}: {code}")
OPEN_A_ROOM, OPENING = msg("Open a new room for {game}"), msg("One moment…")
CLASS_LEAD = msg("Pupils join with a link or a code, and you see them as they work. Nobody needs an account.")
WHICH_LESSONS, OPEN_A_FILE = msg("Which lessons? Tap one to start."), msg("Open a course file")
LESSONS = {
    True: msg("{lessons, plural, one {# lesson} other {# lessons}}, with the usual rules."),
    False: msg("{lessons, plural, one {# lesson} other {# lessons}}, with your house rules."),
}
LONGEST_TYPED = 500
MOST_NAMED = 5


class Blank(Screen):
    def scene(self) -> Page:
        return Page(OPENING, "", [], style="")


class AtLessons(Screen):
    """A placeholder that tells the server to hand this page over to a `PupilSession`."""

    def __init__(self, pupil: str) -> None:
        self.pupil = pupil

    def scene(self) -> Page:
        # The pupil's name is in the scene so that a rename changes the scene, which the server notices.
        return Page(OPENING, self.pupil, [], style="")


@dataclass
class _Typed:
    code: str = ""


def _enter(platform: Platform, code: str) -> None:
    platform.commands.append(Command({"visit": code}))


def _link_to(room: Room, used: float) -> Anchor:
    state = room.state
    # List no names for a class, since pupils see this list too, as may anybody behind the teacher.
    names = [] if state.lessons else [state.name_of(each) for each in state.members if not each.is_screen][:MOST_NAMED]
    return Anchor(
        ROOM(title=state.title, code=spelled(room.code)), room.code, "kept", listed(names) if names else "", used
    )


class DoorScreen(Screen):
    """Asks for a room's code, and lists the visitor's rooms. `refusal` says why a room could not be shown."""

    def __init__(
        self, nav: Navigation, platform: Platform, setup: Setup, rooms: Rooms, visitor: Visitor, refusal: Words = ""
    ) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._rooms, self._visitor, self._refusal = rooms, visitor, refusal
        self._typed = setup.store.documents.open("tab/room-code", _Typed)
        self._mistake: Words = ""
        try:
            self._own = rooms.of(visitor)
        except InputError as error:
            self._own, self._refusal = [], error.words

    def scene(self) -> Page:
        items = [*([Box("paper", caution(self._refusal))] if self._refusal else []), self._form(), *self._own_rooms()]
        title, lead = (NO_ROOM, "") if self._refusal else (labels.JOIN_WITH_A_CODE, JOIN_LEAD)
        return Page(title, lead, items, style="", announce=self._mistake or self._refusal)

    def _form(self) -> Block:
        field = Input("code", CODE, self._typed.value.code, self._write, LONGEST_TYPED, EXAMPLE, enter="enter")
        actions: list[Block] = [Anchor(FIRST_PAGE, "../"), Button("enter", labels.JOIN, self._find, "primary")]
        return Box("paper", [Box("stack code-field", [field], CODE), *trouble(self._mistake), Box("actions", actions)])

    def _own_rooms(self) -> list[Block]:
        links: list[Block] = [Box("kept-row", [_link_to(room, used)]) for room, used in self._own]
        return [Box("paper", [Heading(YOUR_ROOMS), *links])] if links else []

    def _write(self, typed: str) -> None:
        self._typed.value.code, self._mistake = typed, ""

    def _find(self) -> None:
        try:
            room = self._rooms.find(read_code(self._typed.value.code), self._visitor)
        except InputError as error:
            self._mistake = error.words
        else:
            # A teacher may have pasted her private link, so keep the secret part of it.
            private = "".join(self._typed.value.code.strip().partition(f"#{PRIVATE_PATH}")[1:])
            self._typed.value = _Typed()
            _enter(self._platform, room.code + private)


class NewTableScreen(DoorScreen):
    """Opens a family's room at once. If the visitor already has rooms, it lists them first and asks."""

    def __init__(
        self, nav: Navigation, platform: Platform, setup: Setup, rooms: Rooms, visitor: Visitor, query: str
    ) -> None:
        super().__init__(nav, platform, setup, rooms, visitor)
        self._own = [each for each in self._own if not each[0].state.lessons]
        self._rules: RuleSet | None = None
        self._opened = False
        platform.later(partial(rules_in, query), self._take)

    def _take(self, rules: RuleSet) -> None:
        self._rules = rules
        if not self._own:
            self._open(rules)

    def _open(self, rules: RuleSet) -> None:
        if not self._opened:
            _enter(self._platform, self._rooms.open(self._visitor, rules))
            self._opened = True

    def scene(self) -> Page:
        if self._opened or not (self._rules or self._nav.problem):
            return Blank().scene()
        items: list[Block] = [*self._own_rooms(), self._form()]
        if rules := self._rules:
            label = OPEN_A_ROOM(game=preset_of(rules).title)
            items.insert(0, Box("paper", [Button("open", label, partial(self._open, rules), "primary")]))
        return Page(labels.PLAY_TOGETHER, "", items, style="", announce=self._mistake)


class NewClassScreen(DoorScreen):
    def __init__(
        self, nav: Navigation, platform: Platform, setup: Setup, rooms: Rooms, visitor: Visitor, query: str
    ) -> None:
        super().__init__(nav, platform, setup, rooms, visitor)
        self._own = [each for each in self._own if each[0].state.lessons]
        self._offered: list[Offered] = []
        self._amiss: Words = ""
        self._opened = False
        kept = {key: item for key, item in setup.store.storage.items.items() if key.startswith("course/")}
        platform.later(partial(offered_by_link, query, kept), self._take)

    def _take(self, found: tuple[list[Offered], Words]) -> None:
        self._offered, self._amiss = found

    def _receive(self, name: str, data: bytes) -> None:
        self._platform.later(partial(offered_by_file, name, data), self._start)

    def _start(self, offered: Offered) -> None:
        if not self._opened:
            _enter(self._platform, self._rooms.open(self._visitor, *offered))
            self._opened = True

    def scene(self) -> Page:
        if self._opened or self._platform.jobs:
            return Blank().scene()
        starts: list[Block] = []
        for place, each in enumerate(self._offered):
            detail = LESSONS[is_usual(each.rules)](lessons=each.lessons.number)
            start = partial(self._start, each)
            starts.append(
                Button(
                    f"start/{place}", each.lessons.called(each.rules), start, "" if place else "primary", detail=detail
                )
            )
        rules = linkable(self._offered[-1].rules if self._offered else self._setup.rules)
        game = f"../{query_of(Link(rules.preset))}"
        others: list[Block] = [Anchor(labels.BACK, f"{game}#teach"), Anchor(classroom.CHOOSE_LESSONS, f"{game}#send")]
        others.append(Upload("course/open", OPEN_A_FILE, self._receive, COURSE.limit))
        choose = [Heading(WHICH_LESSONS), *caution(self._amiss), Box("stack", starts), Box("actions", others)]
        return Page(labels.START_A_CLASS, CLASS_LEAD, [*self._own_rooms(), Box("paper", choose)], style="")


def door(nav: Navigation, platform: Platform, setup: Setup, rooms: Rooms, visitor: Visitor, query: str) -> Screen:
    screen = {"new": NewTableScreen, "class": NewClassScreen}.get(nav.path)
    if screen and visitor.may_host:
        return screen(nav, platform, setup, rooms, visitor, query)
    return DoorScreen(nav, platform, setup, rooms, visitor, MAY_NOT_HOST if screen else "")
