"""What each form, lesson and check remembers. These are stored formats: add fields with defaults, and rename none."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.hand_ins import Mark
from kingswidget.teaching.versions import CourseName
from kingswidget.ui.table.story import Pace


@dataclass
class Options:
    pace: Pace = "normal"
    show_places: bool = False
    remind: bool = True


@dataclass
class Sound:
    on: bool = True


@dataclass
class PlayersDraft:
    # How many were chosen, while the house rules are for `in_place_of` players.
    count: int | None = None
    in_place_of: int | None = None
    people: list[int] = field(default_factory=lambda: [0])
    # By seat, as typed.
    names: list[str] = field(default_factory=list)
    level: str = "normal"

    def applied_to(self, rules: RuleSet) -> RuleSet:
        """The house rules, for the number of players that was chosen if they allow it."""
        if self.count and self.in_place_of == rules.players:
            with suppress(InputError):
                return replace(rules, players=self.count)
        return rules


@dataclass
class HouseDraft:
    # What the answers are changes to, if not the rules in force.
    base: RuleSet | None = None
    # As typed, the newest last. Some are right only together, so they are judged as a whole.
    answers: dict[str, str] = field(default_factory=dict)
    # The places of the form's headings whose questions are on show.
    unfolded: list[int] = field(default_factory=list)


@dataclass
class PartyDraft:
    guests: str | None = None
    names: str = ""


@dataclass
class RefereeDraft:
    # By slot.
    cards: dict[str, str] = field(default_factory=dict)
    facts: dict[str, bool] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)
    judged: bool = False


@dataclass
class Asking:
    """What holds from one of the referee's questions to the next: how many play, and which of a pad's sides asks."""

    players: int | None = None
    side: int = 0


@dataclass
class Search:
    words: str = ""


@dataclass
class Correction:
    """A past round of a score pad that one tab is correcting. The pad knows nothing of it until it is written down."""

    number: int = 0
    # Numbers and text, which the pad checks.
    was: list[dict[str, Any]] = field(default_factory=list)
    entries: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Entering:
    """How one tab has the form for a round laid out. What is entered is in the pad, or in the `Correction`."""

    side: int = 0
    # Whether cards are counted or their points typed, once that has been chosen.
    counting: bool | None = None
    # The keys of the fields that were opened or used, which stay on show though they hold nothing.
    opened: list[str] = field(default_factory=list)
    # The sides whose adjustment is a minus, and those that are known to have nothing.
    taking_off: list[int] = field(default_factory=list)
    empty: list[int] = field(default_factory=list)


@dataclass
class Known:
    """A rule set that the learner can already play by, so that the course keeps to the differences."""

    rules: RuleSet | None = None


@dataclass
class Tries:
    """The choices tried at one question, in order, and whether the learner has gone on from it."""

    chosen: list[int] = field(default_factory=list)
    passed: bool = False


@dataclass
class Place:
    """Where a pupil had got to, in a course that has no address to say so."""

    path: str = ""


@dataclass
class Played:
    moves: list[str] = field(default_factory=list)


@dataclass
class LessonWork(Played):
    watched: bool = False
    helped: bool = False
    # How many hints and mistakes that was.
    helps: int = 0
    finished: bool = False
    before: Tries = field(default_factory=Tries)
    after: Tries = field(default_factory=Tries)


@dataclass
class CheckWork:
    # Counted from 1, once the first is begun.
    attempt: int = 0
    answers: list[Tries] = field(default_factory=list)
    # The marks of this try, of the first, and of the one before this. A later release may ask other questions.
    marks: list[Mark] = field(default_factory=list)
    first: list[Mark] = field(default_factory=list)
    before: list[Mark] = field(default_factory=list)
    # The id, the title and the lessons' ids of the teacher's course that it is on, by which a later version is known.
    course: str = ""
    title: str = ""
    lessons: list[str] = field(default_factory=list)
    # What the questions of this try were made from: a seed, house rules, and the keys of the course's lessons.
    seed: int = 0
    rules: RuleSet | None = None
    keys: list[str] = field(default_factory=list)

    @property
    def name(self) -> CourseName:
        return CourseName(self.course, self.title, self.lessons)

    def begin_again(self) -> None:
        """The finished try is kept, and the next one begins."""
        self.before = self.marks
        self.first = self.before if self.attempt == 1 else self.first
        self.attempt += 1
        self.answers, self.marks = [], []


def checks_key(preset: str) -> str:
    return f"check/{preset}/courses"


@dataclass
class CheckWorks:
    """One for each course whose check has been begun."""

    works: list[CheckWork] = field(default_factory=list)

    def find(self, course: CourseName) -> CheckWork | None:
        return next((work for work in reversed(self.works) if work.name.is_version_of(course)), None)


@dataclass
class Signature:
    """Whose progress this is."""

    # As typed, and as it was when the work was last handed in.
    name: str = ""
    handed_in_as: str = ""
    # As in `HandIn`.
    code: str = ""


@dataclass
class Watching:
    seed: int | None = None
    step: int = 0
    open_hands: bool = True
