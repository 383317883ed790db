"""What a class board keeps of each file. These are stored formats: add fields with defaults, and rename none."""

from collections import Counter, defaultdict
from dataclasses import field
from typing import Any, Literal
from zlib import crc32

from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import SENT_NOTEBOOK, FileKind, is_notebook
from kingswidget.engine.folders import tidy_name
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet, rules_by_id
from kingswidget.teaching.hand_ins import HandIn, Mark, hand_in_from_bytes
from kingswidget.teaching.notebooks import hand_ins_in
from kingswidget.teaching.results import MOST_STARS, stars_won
from kingswidget.words import Words, msg

with on_first_use(globals()):
    from kingswidget.teaching.titles import title_from, without_ours

MOST_FILES = 200
MOST_ENTRIES = 10 * MOST_FILES
FULL = msg(
    "A board holds {most} files at most, so the rest were not opened. Remove some, or clear the board.", most=MOST_FILES
)
UNREAD = msg("{file} could not be read. Open it again to see why.")

Standing = Literal["shown", "helped", "watched", "broken", "not begun"]


@light_dataclass
class Effort:
    """How one pupil did in one lesson."""

    # This is empty for a lesson of ours.
    title: str
    stars: int = 0
    mistakes: int = 0
    hints: int = 0
    to_watch: bool = False

    @property
    def was_hard(self) -> bool:
        """Whether the pupil made a mistake, took a hint or lost a star.

        Extra moves lose a star without being a mistake.
        """
        return bool(self.mistakes or self.hints or 0 < self.stars < MOST_STARS)

    @property
    def is_begun(self) -> bool:
        return bool(self.stars) or self.was_hard


@light_dataclass(kw_only=True)
class Pupil:
    """One hand-in, summed up."""

    name: str
    code: str
    time: int
    rules: RuleSet
    title: str
    # This key is the same for all who did the same version of a course.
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
    # Both are by rule id. `standings` has the rules that the course teaches, and `broken` any that were broken.
    standings: dict[str, Standing]
    broken: dict[str, int]
    # These are by lesson id. A teacher's course has every lesson here, and a game's long course only those begun.
    efforts: dict[str, Effort] = field(default_factory=dict)
    # If a check is unfinished, this says whether each answer so far was right.
    unfinished: list[bool] = field(default_factory=list)
    # Older files do not say which lessons are only watched, so in them a watched lesson counts as "helped".
    tells_watching: bool = False
    by_a_teacher: bool = False
    course_id: str = ""

    def lesson_title(self, lesson_id: str) -> Words:
        return title_from(self.rules, lesson_id, self.efforts[lesson_id].title)


def summed_up(work: HandIn) -> Pupil:
    rows, check = work.lessons, work.check
    broken: Counter[str] = Counter()
    teaching: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for row in rows:
        if row["broken"]:
            broken.update(row["broken"])
        for rule in row["rules"]:
            teaching[rule].append(row)
    # After one try, the first marks and the latest are the same, and must not be counted twice.
    marks = [*check.first, *check.latest] if check.tries > 1 else check.latest
    broken.update(mark.rule for mark in [*marks, *check.unfinished] if mark.rule and not mark.right)
    asked = {mark.rule for mark in [*marks, *check.unfinished]}

    def standing(rule: str) -> Standing:
        lessons = [row for row in teaching.get(rule, ()) if rule not in row["unused"]]
        # A rule shown in any course of the game counts as shown, so check that the pupil met it in this one.
        if rule in work.shown and (not work.by_a_teacher or rule in asked or any(row["tries"] for row in lessons)):
            return "shown"
        worked = [row for row in lessons if row["kind"] != "watch"]
        if any(row["stars"] for row in worked):
            return "helped"
        if broken.get(rule) or any(row["tries"] for row in worked):
            return "broken"
        return "watched" if any(row["stars"] for row in lessons) else "not begun"

    book = rules_by_id(work.rules)
    # A game's own course counts as one course, whichever of its lessons a pupil had, so its key names none.
    lessons = sorted(row["lesson"] for row in rows) if work.by_a_teacher else []
    efforts = {
        row["lesson"]: Effort(
            without_ours(work.rules, row["lesson"], row["title"], by_a_teacher=work.by_a_teacher),
            row["stars"],
            row["mistakes"],
            row["hints"],
            row["kind"] == "watch",
        )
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
        standings={rule: standing(rule) for rule in book if rule in teaching or not work.by_a_teacher},
        broken={rule: broken[rule] for rule in book if broken.get(rule)},
        efforts={name: effort for name, effort in efforts.items() if work.by_a_teacher or effort.is_begun},
        unfinished=[mark.right for mark in check.unfinished],
        tells_watching=all(row["kind"] for row in rows),
        by_a_teacher=work.by_a_teacher,
        course_id=work.course,
    )


def _score(marks: list[Mark]) -> int | None:
    return sum(mark.right for mark in marks) if marks else None


@light_dataclass
class Received:
    """A file that the teacher opened, with a pupil's work unless it was refused."""

    number: int
    file: str
    pupil: Pupil | None = None
    # Only older boards stored why a file was refused.
    refusal: str = ""
    # This is true if the identical file was opened a second time.
    again: bool = False

    def __post_init__(self) -> None:
        # This is no field, since our words are never stored. A reload forgets it.
        self.reason: Words = ""

    @property
    def why_left_out(self) -> Words:
        return self.reason or self.refusal or UNREAD(file=repr(self.file))


@light_dataclass
class Inbox:
    """The files on a board, and how the teacher wants it shown."""

    files: list[Received] = field(default_factory=list)
    # This is the course that the teacher chose to see. If it is empty, the one that most pupils did is shown.
    course: str = ""
    hide_names: bool = False

    def receive(self, name: str, data: bytes, notebook: FileKind = SENT_NOTEBOOK) -> None:
        """Add a pupil's results file, or their notebook, which gets an entry for each of its courses."""
        name = printable(name)
        try:
            whole = is_notebook(name, data)
            found, left_out = hand_ins_in(data, name, notebook) if whole else ([hand_in_from_bytes(data, name)], [])
        except InputError as error:
            self.add(name, None, error.words)
        else:
            for work in found:
                self.add(name, summed_up(work), "")
            for reason in dict.fromkeys(left_out):
                self.add(name, None, reason)

    def add(self, name: str, pupil: Pupil | None, reason: Words) -> None:
        for each in self.files:
            if each.file == name and each.pupil == pupil and each.reason in ("", reason):
                each.again, each.reason = True, reason
                return
        # The courses of one notebook come one after another, and count as one file.
        if len(self.files) >= MOST_FILES and (
            len({each.file for each in self.files} - {name}) >= MOST_FILES or len(self.files) >= MOST_ENTRIES
        ):
            raise InputError(FULL)
        self.files.append(Received(self.files[-1].number + 1 if self.files else 1, name, pupil))
        self.files[-1].reason = reason

    def remove(self, number: int) -> None:
        self.files = [each for each in self.files if each.number != number]


def printable(name: str) -> str:
    """Replace any bytes of a file's name that are not text, since neither a page nor a spreadsheet could take them."""
    return tidy_name(name.encode(errors="replace").decode())
