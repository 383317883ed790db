"""What the screens of one session share: the visitor's state, and where they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from kingswidget.app.lesson.learner import Learner
from kingswidget.app.matches import stored
from kingswidget.app.shell.courses import Courses
from kingswidget.app.shell.house_rules import HouseRules
from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.messages import Command
from kingswidget.app.shell.packed import Packed
from kingswidget.app.shell.public_address import Hosting, Location, PublicAddress, public_addresses
from kingswidget.app.store.documents import Document, Documents
from kingswidget.app.store.drafts import Known, Options, Sound
from kingswidget.app.store.library import Library, Opened
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.companion.rule_files import Stated, rules_to_text
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named, spec_of
from kingswidget.teaching.courses import Course
from kingswidget.teaching.results import Results
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button, Sheet

T = TypeVar("T")

DELETED_ELSEWHERE = "This was deleted in another tab. If you carry on with it here, it will be saved again."


@dataclass(frozen=True)
class Given:
    """What a widget's arguments give, in place of what the browser keeps."""

    options: Options | None = None
    known: Known | None = None
    # The lessons that a teacher has set, and the names for a score pad.
    course: Course | None = None
    names: Sequence[str] = ()
    # Nothing leads from a room to the rest of the app. A pupil's work goes to the teacher by itself, under this name.
    in_room: bool = False
    pupil: str = ""
    # The widget says that it is a teacher's, so it may print a key. Any other may be in a pupil's notebook.
    teacher: bool = False


class Rival(NamedTuple):
    """House rules that could take the place of ours. A `pressing` one is asked about before anything else."""

    stated: Stated
    pressing: bool = False


class Job(NamedTuple):
    """Slow work, which can be pickled, and what to do with its result."""

    work: Callable[[], Any]
    then: Callable[[Any], object]


class Context:
    def __init__(
        self, storage: BrowserStorage, rules: RuleSet, path: str, given: Given | None = None, *, whole_app: bool = False
    ) -> None:
        self.storage = storage
        self.documents = Documents(storage)
        self.house = HouseRules(storage, self.documents)
        self.courses = Courses(storage, self.documents)
        self.games = Library(stored.GAMES, storage, self.documents)
        self.pads = Library(stored.PADS, storage, self.documents)
        self.last_used = LastUsed(storage, self.documents, self.games, self.pads)
        # Only the whole app has a menu and an address. A widget of its own keeps to its own part.
        self.whole_app = whole_app
        # What a new game, pad or lesson goes by. In the whole app it is ours, unless the address is an assignment.
        self.rules = rules
        self.assigned: Stated | None = None
        self.seed: int | None = None
        self.rival: Rival | None = None
        # Such as "learn/lesson/first-card". With the stored state, it is all that a screen is made from.
        self.path = path
        # Whether the path still needs its screen, and whether a tap led to it and not a reload or Back.
        self.moved, self.tapped = True, not whole_app
        # What was wrong with the last thing that was asked for. It shows until the next tap.
        self.problem = ""
        # What went right that the screen alone would not show, such as which file was opened. It lasts as long.
        self.news = ""
        # What the screen on show was made from that another tab could change, and how each then stood.
        self._relied_on: list[tuple[Callable[[], object], object]] = []
        self.commands: list[Command] = []
        self.given = given or Given()
        # A sheet that stands over the screen, in place of any of its own, until it is closed or the path changes.
        self.sheet: Callable[[], Sheet] | None = None
        self.hosting, self.location = Hosting(), Location()
        # The id of the course that the page is served with.
        self.served_id: str | None = None
        # The house rules that it is served with, which need not be ours.
        self.organisers: Stated | None = None
        # Which public address was picked, on a computer that has several.
        self.network = ""
        # A host whose process other visitors wait on sets a list, and has the jobs in it done elsewhere.
        self.jobs: list[Job] | None = None

    @property
    def public_addresses(self) -> list[PublicAddress]:
        # A page that shows only one widget follows no link.
        return public_addresses(self.hosting, self.location._replace(own=self.location.own and self.whole_app))

    @property
    def public_address(self) -> PublicAddress:
        return max(self.public_addresses, key=lambda each: each.start == self.network)

    @property
    def options(self) -> Options:
        return self.given.options or self.documents.open("options", Options).value

    @property
    def sound(self) -> Sound:
        """Apart from the options, which a widget's arguments may fix: one switch quiets every table."""
        return self.documents.open("sound", Sound).value

    @property
    def known(self) -> Known:
        return self.given.known or self.draft("known", Known, self.occasion).value

    @property
    def learner(self) -> Learner:
        return Learner(self.storage, self.rules.preset)

    @property
    def results(self) -> Results:
        return self.results_in(self.rules.preset)

    def results_in(self, preset: str) -> Results:
        return self.documents.open(f"results/{preset}", Results).value

    @property
    def course(self) -> Course | None:
        """The lessons that a teacher has set in this game, in place of its own course."""
        return self.courses.in_force(self.rules.preset) if self.whole_app else self.given.course

    @property
    def occasion(self) -> str:
        """Names what has been asked for, the rules in force above all, for whatever holds only while that does."""
        return rules_to_text(self.rules) + "\n".join(self.given.names)

    def draft(self, name: str, kind: type[T], about: str = "") -> Document[T]:
        """Something that this tab is in the middle of, in this game."""
        return self.documents.open(f"tab/{name}/{self.rules.preset}", kind, about)

    def drop_draft(self, name: str) -> None:
        self.documents.erase(f"tab/{name}/{self.rules.preset}")

    @property
    def stated(self) -> Stated:
        """The rules, with the usual answers that have been confirmed."""
        if not self.whole_app:
            return Stated(self.rules, frozenset())
        return self.assigned or self.house.ours(self.rules.preset)

    def choose_game(self, preset: str) -> None:
        """An assignment is for one preset, and its seed for one game. A seed that came with no game is for any."""
        if self.assigned and preset != self.rules.preset:
            self.assigned = None
            self.seed = self.seed if preset_named(preset) in spec_of(self.rules).presets else None
        if self.seed is not None and not self.assigned:
            self.assigned = Stated(preset_named(preset).rules(), frozenset())
        self.rules = (self.assigned or self.house.ours(preset)).rules
        self.problem = self.problem or ("" if self.assigned else self.house.problem(preset))

    def assign(self, stated: Stated) -> None:
        self.assigned, self.rules = stated, stated.rules

    def end_assignment(self) -> None:
        self.assigned = self.seed = None
        self.follow_ours()

    def follow_ours(self) -> None:
        """After the browser's house rules may have changed."""
        if self.whole_app and not self.assigned:
            self.rules = self.house.ours(self.rules.preset).rules

    def take_course(self, packed: Packed) -> None:
        """It is an assignment, with house rules of its own."""
        self.courses.keep(packed)
        self.assign(Stated(packed.course.rules, frozenset()))

    def leave_course(self) -> None:
        """Go back to the game's own lessons, by our own rules."""
        self.courses.set_aside(self.rules.preset)
        self.end_assignment()

    def take_up(self, library: Library[T], item: T) -> T:
        """Open a new game or pad in this tab."""
        self._turn_to(library.kind.rules(item))
        library.take_up(item).pointer.occasion = self.occasion
        return item

    def carry_on(self, library: Library[T], id: str) -> T:
        """Open a kept game or pad in this tab."""
        opened = library.carry_on(id, self.rules.preset)
        opened.pointer.occasion = self.occasion
        return opened.item

    def asked_for(self, library: Library[T], opened: Opened[T]) -> bool:
        """Is it still the one to show? It is not once other rules have come into force."""
        return opened.pointer.occasion == self.occasion or (
            library.kind.rules(opened.item) == self.rules and not self.given.names
        )

    def _turn_to(self, rules: RuleSet) -> None:
        """Go to the game of something that was opened. That keeps its rules to itself."""
        if self.whole_app:
            self.choose_game(rules.preset)
        elif self.rules.preset != rules.preset:
            self.rules = rules

    def dismiss(self) -> None:
        self.problem = self.news = ""

    def go(self, path: str, *, tapped: bool = True) -> None:
        self.path, self.moved, self.tapped = path, True, tapped
        self._relied_on, self.sheet = [], None
        if path == "home" and self.assigned:
            self.end_assignment()

    def rely_on(self, read: Callable[[], T]) -> T:
        """Read something that a screen is made from. If another tab changes it, the screen is made again."""
        self._relied_on.append((read, value := read()))
        return value

    def link(self, path: str, label: str, style: str = "", detail: str = "") -> Button:
        return Button(f"go/{path}", label, partial(self.go, path), style, detail=detail)

    def menu(self, label: str = labels.MENU) -> list[Button]:
        """The button that leads back to the menu, if there is one."""
        return [self.link("menu", label)] if self.whole_app else []

    def hand_in(self, style: str = "") -> list[Button]:
        """The button that gives a file for a teacher, unless the teacher sees the work already."""
        return [] if self.given.pupil else [self.link("learn/hand-in", labels.HAND_IN, style)]

    def later(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        if self.jobs is None:
            then(work())
        else:
            self.jobs.append(Job(work, then))

    def download(self, name: str, data: bytes) -> None:
        self.commands.append(Command({"download": name}, data))

    def print(self, html: str) -> None:
        self.commands.append(Command({"print": html}))

    def recover(self) -> None:
        self.games.recover()
        self.pads.recover()

    def autosave(self) -> None:
        # The libraries first, as they note what is open in documents.
        self.games.save()
        self.pads.save()
        self.documents.save()

    def refresh(self) -> None:
        """Take up what another tab has changed."""
        self.documents.refresh()
        was = self.occasion
        self.follow_ours()
        # Rules that another tab saves stop no game here.
        if was != self.occasion and (pointer := self.games.pointer(self.rules.preset)).id and pointer.occasion == was:
            pointer.occasion = self.occasion
        for library, screen in (self.games, "play"), (self.pads, "score"):
            if self.rules.preset in library.refresh() and self.path.partition("/")[0] == screen:
                self.problem = DELETED_ELSEWHERE
        if any(read() != was for read, was in self._relied_on):
            self.go(self.path, tapped=False)
