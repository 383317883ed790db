"""What a course stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import field

from kingswidget.app.lesson import Tries
from kingswidget.app.store.items import StoredItem, merging
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.hand_ins import Mark
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.versions import CourseName


@light_dataclass
class CheckWork:
    # The number of this try, counted from 1. It is 0 before the first answer.
    attempt: int = 0
    answers: list[Tries] = field(default_factory=list)
    # The marks of this try, the first and the previous one. We store them as a later release may ask differently.
    marks: list[Mark] = field(default_factory=list)
    first: list[Mark] = field(default_factory=list)
    before: list[Mark] = field(default_factory=list)
    # The teacher's course that the check is on. Its id, title and lesson ids let us recognise a later version of it.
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


@light_dataclass
class CheckWorks:
    """The stored checks, one for each course whose check has been begun."""

    works: list[CheckWork] = field(default_factory=list)

    def find(self, course: CourseName) -> CheckWork | None:
        return next((work for work in reversed(self.works) if work.name.is_version_of(course)), None)

    def take_in(self, other: "CheckWorks") -> None:
        self.works += [work for work in other.works if not self.find(work.name)]


@light_dataclass
class Signature:
    """Whose progress this is."""

    # The pupil's name as typed, and as it was when the work was last handed in.
    name: str = ""
    handed_in_as: str = ""
    # A random code that tells apart pupils who have the same name.
    code: str = ""


CHECKS = StoredItem(
    "check/{preset}/courses", CheckWorks, msg("answers to a check"), restore=merging(CheckWorks.take_in)
)
# A browser once kept one check for each game. It is still read, by older_check.py.
OLDER_CHECK = StoredItem("check/{preset}", CheckWork, CHECKS.called)
PUPIL = StoredItem("pupil/{preset}", Signature, msg("a pupil's name"))
