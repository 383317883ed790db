"""What a class board keeps of each file. These are stored formats: add fields with defaults, and rename none."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal
from zlib import crc32

from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import SENT_NOTEBOOK, FileKind, is_notebook
from kingswidget.engine.folders import tidy_name
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.hand_ins import HandIn, Mark, hand_in_from_bytes
from kingswidget.teaching.notebooks import hand_ins_in
from kingswidget.teaching.results import MOST_STARS, stars_won

MOST_FILES = 200
MOST_ENTRIES = 10 * MOST_FILES
FULL = f"A board holds {MOST_FILES} files at most, so the rest were not opened. Remove some, or clear the board."

Standing = Literal["shown", "helped", "watched", "broken", "not begun"]


@dataclass
class Effort:
    """How one pupil did in one lesson."""

    title: str
    stars: int = 0
    mistakes: int = 0
    hints: int = 0
    to_watch: bool = False

    @property
    def was_hard(self) -> bool:
        """Too many moves cost a star, though they are no mistake."""
        return bool(self.mistakes or self.hints or 0 < self.stars < MOST_STARS)

    @property
    def is_begun(self) -> bool:
        return bool(self.stars) or self.was_hard


@dataclass(kw_only=True)
class Pupil:
    """One hand-in, summed up."""

    name: str
    code: str
    time: int
    rules: RuleSet
    title: str
    # The same for all who did the same version of a course.
    course: str
    lessons: int
    done: int
    stars: int
    tries: int
    hints: int
    # How many checks were finished, and the right answers in the first and the latest.
    checks: int
    first: int | None
    latest: int | None
    # By rule id. The first has the rules that the course teaches, and the second any that were broken.
    standings: dict[str, Standing]
    broken: dict[str, int]
    # By lesson id: all of a teacher's course, and those begun of a game's own, which is long.
    efforts: dict[str, Effort] = field(default_factory=dict)
    # Whether each answer was right, in a check that is only begun.
    unfinished: list[bool] = field(default_factory=list)
    # Whether the file says which lessons are only to watch. If not, "helped" covers those too.
    tells_watching: bool = False
    by_a_teacher: bool = False
    course_id: str = ""


def summed_up(work: HandIn) -> Pupil:
    rows, check = work.lessons, work.check
    broken: Counter[str] = Counter()
    for row in rows:
        broken.update(row["broken"])
    # With one try, the first is the latest.
    marks = [*check.first, *check.latest] if check.tries > 1 else check.latest
    broken.update(mark.rule for mark in [*marks, *check.unfinished] if mark.rule and not mark.right)

    def standing(rule: str) -> Standing:
        lessons = [row for row in rows if rule in row["rules"] and rule not in row["unused"]]
        # What is shown counts across a whole game, so a pupil may have shown it without beginning this course.
        met_here = any(row["tries"] for row in lessons) or rule in {mark.rule for mark in [*marks, *check.unfinished]}
        if rule in work.shown and (met_here or not work.by_a_teacher):
            return "shown"
        worked = [row for row in lessons if row["kind"] != "watch"]
        if any(row["stars"] for row in worked):
            return "helped"
        if broken[rule] or any(row["tries"] for row in worked):
            return "broken"
        return "watched" if any(row["stars"] for row in lessons) else "not begun"

    taught = {rule for row in rows for rule in row["rules"]}
    book = [rule.id for rule in work.rules.rulebook()]
    # A game's own course is the same one, whichever lessons the house rules bring or a learner skips.
    lessons = sorted(row["lesson"] for row in rows) if work.by_a_teacher else []
    efforts = {
        row["lesson"]: Effort(row["title"], row["stars"], row["mistakes"], row["hints"], row["kind"] == "watch")
        for row in rows
    }
    return Pupil(
        name=work.name,
        code=work.code,
        time=work.time,
        rules=work.rules,
        title=work.title,
        course=f"{work.rules.preset}-{crc32(repr((work.title, lessons, *filter(None, [work.course]))).encode()):x}",
        lessons=len(rows),
        done=sum(row["stars"] > 0 for row in rows),
        stars=stars_won(rows),
        tries=sum(row["tries"] for row in rows),
        hints=sum(row["hints"] for row in rows),
        checks=check.tries,
        first=_score(check.first),
        latest=_score(check.latest),
        standings={rule: standing(rule) for rule in book if rule in taught or not work.by_a_teacher},
        broken={rule: broken[rule] for rule in book if broken[rule]},
        efforts={name: effort for name, effort in efforts.items() if work.by_a_teacher or effort.is_begun},
        unfinished=[mark.right for mark in check.unfinished],
        tells_watching=all(row["kind"] for row in rows),
        by_a_teacher=work.by_a_teacher,
        course_id=work.course,
    )


def _score(marks: list[Mark]) -> int | None:
    return sum(mark.right for mark in marks) if marks else None


@dataclass
class Received:
    """A file that the teacher opened: a pupil's work, or why it is not."""

    number: int
    file: str
    pupil: Pupil | None = None
    refusal: str = ""
    # The very same file was opened once more.
    again: bool = False


@dataclass
class Inbox:
    """The files on a board, and how the teacher wants it shown."""

    files: list[Received] = field(default_factory=list)
    # The course that was chosen, in place of the one that most pupils did.
    course: str = ""
    hide_names: bool = False

    def receive(self, name: str, data: bytes, notebook: FileKind = SENT_NOTEBOOK) -> None:
        """A pupil's results, or their notebook, which has an entry for each of its courses."""
        name = printable(name)
        try:
            found = hand_ins_in(data, name, notebook) if is_notebook(name, data) else [hand_in_from_bytes(data, name)]
        except InputError as error:
            self.add(name, None, str(error))
        else:
            for work in found:
                self.add(name, summed_up(work), "")

    def add(self, name: str, pupil: Pupil | None, refusal: str) -> None:
        for each in self.files:
            if (each.file, each.pupil, each.refusal) == (name, pupil, refusal):
                each.again = True
                return
        # The courses of one notebook come one after another, and count as one file.
        if len({each.file for each in self.files} - {name}) >= MOST_FILES or len(self.files) >= MOST_ENTRIES:
            raise InputError(FULL)
        self.files.append(Received(max((each.number for each in self.files), default=0) + 1, name, pupil, refusal))

    def remove(self, number: int) -> None:
        self.files = [each for each in self.files if each.number != number]


def printable(name: str) -> str:
    """A file's name may have bytes that are no text, which could go to neither a page nor a spreadsheet."""
    return tidy_name(name.encode(errors="replace").decode())
