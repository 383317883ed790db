"""The game in force: its rules, its seed and its lessons, and the way to what is stored for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from kingswidget.app.matches.options import OPTIONS, SOUND, Options, Sound
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.shell.courses import Courses
from kingswidget.app.shell.house_rules import HouseRules
from kingswidget.app.shell.packed import Packed
from kingswidget.app.store.documents import Document
from kingswidget.app.store.items import StoredItem
from kingswidget.app.store.library import LibraryType, Listed, Opened
from kingswidget.app.store.store import Store
from kingswidget.companion.rule_files import Stated, rules_to_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import preset_of, without_notes
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named, presets, spec_of
from kingswidget.words import Words, msg

with on_first_use(globals()):
    from kingswidget.teaching.courses import Course

T = TypeVar("T")

ONLY_IN_A_CELL = msg("{game} is a game of your own, so it cannot be opened here. Use kw.load and kw.Table in a cell.")
OTHER_GAME = msg("That file is for {theirs}, and only {ours} can be opened here.")


@light_dataclass
class Known:
    """A rule set that the learner can already play by, so that the course keeps to the differences. It is stored."""

    rules: RuleSet | None = None


@dataclass(frozen=True)
class Given:
    """What a widget's arguments or a room give, in place of what the browser keeps."""

    options: Options | None = None
    known: Known | None = None
    # The lessons that a teacher has set, and the names for a score pad.
    course: Course | None = None
    names: Sequence[str] = ()
    # The pupil's name in a class, whose teacher sees the work as it is done.
    pupil: str = ""
    # Only a widget that says it is a teacher's may print a key. Any other may be in a pupil's notebook.
    teacher: bool = False


class Rival(NamedTuple):
    """House rules that could take the place of ours. A `pressing` one is asked about before anything else."""

    stated: Stated
    pressing: bool = False


class Setup:
    """Fixed by a widget's arguments, or by a room. `BrowserSetup` is for a visitor who can choose."""

    is_fixed = True

    def __init__(self, store: Store, rules: RuleSet, given: Given) -> None:
        self.store, self.given = store, given
        # What a new game, pad or lesson goes by.
        self.rules = rules
        self.seed: int | None = None
        # The rules that came with a seed, a lesson or a course. They do not change the browser's own house rules.
        self.assigned: Stated | None = None
        # The house rules that the page is served with, and any others that the visitor has yet to be asked about.
        self.organisers: Stated | None = None
        self.rival: Rival | None = None
        self.house, self.courses = HouseRules(store), Courses(store)

    @property
    def presets(self) -> list[str]:
        """The names of the presets that the visitor can switch to."""
        return [self.rules.preset]

    @property
    def stated(self) -> Stated:
        """The rules in force, and which of their default answers the family has confirmed."""
        return Stated(self.rules, frozenset())

    @property
    def course(self) -> Course | None:
        """The lessons that a teacher has set in this game, in place of its own course."""
        return self.given.course

    @property
    def options(self) -> Options:
        return self.given.options or self.store.open(OPTIONS).value

    @property
    def sound(self) -> Sound:
        """The sound switch. It is stored apart from the options, which a widget may fix, so it mutes every table."""
        return self.store.open(SOUND).value

    @property
    def known(self) -> Known:
        return self.given.known or self.draft("known", Known, self.occasion).value

    @property
    def occasion(self) -> str:
        """A key that changes with the rules or the given names. Drafts opened with the old key are then dropped."""
        return rules_to_text(without_notes(self.rules)) + "\n".join(self.given.names)

    def open(self, item: StoredItem[T]) -> Document[T]:
        return self.store.open(item, self.rules.preset)

    def draft(self, name: str, kind: type[T], about: str = "") -> Document[T]:
        """Open this tab's unfinished work called `name`. `kind` is a stored format: add fields, but rename none."""
        return self.store.documents.open(f"tab/{name}/{self.rules.preset}", kind, about)

    def drop_draft(self, name: str) -> None:
        self.store.documents.erase(f"tab/{name}/{self.rules.preset}")

    def listing(self, library: LibraryType[T]) -> list[Listed]:
        return self.store.library(library).listing(self.rules.preset)

    def current(self, library: LibraryType[T]) -> Opened[T] | None:
        """The game or pad that this tab last had open."""
        return self.store.library(library).current(self.rules.preset)

    def take_up(self, library: LibraryType[T], item: T) -> T:
        """Open a new game or pad in this tab. It keeps its own rules."""
        self.choose_game(library.rules(item).preset)
        self.store.library(library).take_up(item).pointer.occasion = self.occasion
        return item

    def carry_on(self, library: LibraryType[T], id: str) -> T:
        """Open a kept game or pad in this tab."""
        opened = self.store.library(library).carry_on(id, self.rules.preset)
        opened.pointer.occasion = self.occasion
        return opened.item

    def asked_for(self, library: LibraryType[T], opened: Opened[T]) -> bool:
        """Whether the open game or pad is still the one to show. It is not once other rules have come into force."""
        has_our_rules = library.rules(opened.item) == self.rules and not self.given.names
        return opened.pointer.occasion == self.occasion or has_our_rules

    def choose_game(self, preset: str) -> None:
        """A fixed game cannot be left, because nothing on its screens would lead back to it."""
        if preset != self.rules.preset:
            raise InputError(OTHER_GAME(theirs=preset_named(preset).title, ours=preset_of(self.rules).title))

    def assign(self, stated: Stated) -> None:
        self.assigned, self.rules = stated, stated.rules

    def end_assignment(self) -> None:
        self.assigned = self.seed = None
        self.follow_ours()

    def follow_ours(self) -> None:
        """Reload the browser's house rules, which may have changed. A `Setup` with fixed rules does nothing."""

    def take_course(self, packed: Packed) -> None:
        """Put a teacher's course in force as an assignment, with its own house rules."""
        self.courses.keep(packed)
        self.assign(Stated(packed.course.rules, frozenset()))

    def leave_course(self) -> None:
        """Go back to the game's own lessons, by our own rules."""
        self.courses.set_aside(self.rules.preset)
        self.end_assignment()

    def refresh(self) -> None:
        """Reload house rules that another tab has saved. A game that is open here carries on by its old rules."""
        was = self.occasion
        self.follow_ours()
        if was != self.occasion:
            pointer = self.store.library(MATCHES).pointer(self.rules.preset)
            if pointer.id and pointer.occasion == was:
                pointer.occasion = self.occasion


class BrowserSetup(Setup):
    """The visitor chooses the game. Its rules are the browser's own, unless the address is an assignment."""

    is_fixed = False

    def __init__(self, store: Store, rules: RuleSet, warn: Callable[[Words], None]) -> None:
        super().__init__(store, rules, Given())
        self._warn = warn

    @property
    def presets(self) -> list[str]:
        return list(presets())

    @property
    def stated(self) -> Stated:
        return self.assigned or self.house.ours(self.rules.preset)

    @property
    def course(self) -> Course | None:
        return self.courses.in_force(self.rules.preset)

    def choose_game(self, preset: str) -> None:
        """Switch presets, which ends any assignment. Its seed survives only among the presets of one game."""
        if preset not in self.presets:
            raise InputError(ONLY_IN_A_CELL(game=preset_named(preset).title))
        if self.assigned and preset != self.rules.preset:
            self.assigned = None
            self.seed = self.seed if preset_named(preset) in spec_of(self.rules).presets else None
        if self.seed is not None and not self.assigned:
            self.assigned = Stated(preset_named(preset).rules(), frozenset())
        self.rules = (self.assigned or self.house.ours(preset)).rules
        self._warn("" if self.assigned else self.house.problem(preset))

    def follow_ours(self) -> None:
        if not self.assigned:
            self.rules = self.house.ours(self.rules.preset).rules
