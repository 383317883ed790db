"""A class's hand-ins side by side: which of them count, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import UTC, datetime
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple
from unicodedata import normalize

from kingswidget.engine.players import as_heard, told_apart
from kingswidget.engine.rules import Rule, title_of
from kingswidget.engine.spreadsheet import csv_bytes
from kingswidget.teaching import versions
from kingswidget.teaching.pupils import Effort, Inbox, Pupil, Standing
from kingswidget.teaching.versions import NAMESAKE, course_names, courses_of
from kingswidget.words import Language, Message, Words, listed, msg

OTHER_COURSE = msg("{file} is for another course: {course}.")
COPY = msg("{file} is a copy of {other}.")
EARLIER = msg("{file} is an earlier hand-in by {name}. The later one counts: {other}.")
AGAIN = msg("Opened more than once, and counted once: {files}.")
NAMESAKES = msg(
    "The files {files} have the same name in them, but not the same progress. "
    "Each has a row, the oldest first. "
    "One pupil who started again or changed device has part of their work in each, so keep them all."
)
SHARED = msg(
    "{names} handed in from one browser or notebook, which was not erased in between. Their work may be mixed."
)
VERSIONS = msg("Pupils had different versions of this course, and are counted together. Not all of them had {lessons}.")
QUOTED = msg("“{title}”")

STANDINGS: dict[Standing, Words] = {
    "shown": msg("Shown with no help"),
    "helped": msg("Done with help"),
    "watched": msg("Only watched"),
    "broken": msg("Broken or missed, not yet done"),
    "not begun": msg("Not begun"),
}
HELPED_OR_WATCHED = msg("Done with help, or only watched")
HEADINGS = {
    "name": msg("Pupil"),
    "course": msg("Course"),
    "file": msg("File"),
    "handed_in": msg("Handed in (UTC)"),
    "lessons_done": msg("Lessons done"),
    "lessons": msg("Lessons"),
    "stars": msg("Stars"),
    "hints": msg("Hints"),
    "checks": msg("Checks finished"),
    "check_first": msg("First check"),
    "check_latest": msg("Latest check"),
}
TIMES_BROKEN = msg("Times broken: {rule}")
UNFINISHED = {
    "unfinished_answered": msg("Unfinished check: answered"),
    "unfinished_right": msg("Unfinished check: right"),
}
LESSON_HEADINGS = (msg("Result: {lesson}"), msg("Mistakes: {lesson}"), msg("Hints: {lesson}"))
WATCHED, NOT_FINISHED = msg("Watched"), msg("Not finished")
STARS = msg("{stars, plural, one {# star} other {# stars}}")


class Line(NamedTuple):
    """One pupil's work, from one file. Pupils who share a name have a number added to `name`."""

    name: str
    number: int
    file: str
    pupil: Pupil

    @property
    def handed_in(self) -> datetime:
        return datetime.fromtimestamp(self.pupil.time, UTC)

    def standing(self, rule: Rule) -> Standing:
        return self.pupil.standings.get(rule.id, "not begun")


class Trouble(NamedTuple):
    rule: Rule
    pupils: int
    times: int


class Hurdle(NamedTuple):
    """A lesson, with how many pupils began it, found it hard and have yet to finish it."""

    lesson: str
    title: Words
    began: int
    pupils: int
    unfinished: int
    mistakes: int
    hints: int


def _grouped(lines: Iterable[Line], key: Callable[[Pupil], Hashable]) -> list[list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[key(line.pupil)].append(line)
    return list(groups.values())


def _who(pupil: Pupil) -> Hashable:
    return as_heard(pupil.name), pupil.code


class Board:
    """The results of one course, pupil by pupil. The order in which the files came makes no difference."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        # The reason why a file does not count, by the file's number.
        self.left_out = {each.number: each.why_left_out for each in inbox.files if not each.pupil}
        # Sort "Ada.json" before "Ada (1).json", so that the second is the one reported as a copy.
        files = sorted(inbox.files, key=lambda each: (len(each.file), each.file))
        lines = [Line(each.pupil.name, each.number, each.file, each.pupil) for each in files if each.pupil]
        course_of = courses_of(line.pupil for line in lines)
        by_course = [_grouped(each, _who) for each in _grouped(lines, lambda pupil: course_of[pupil.course])]
        # Put first the course that most pupils did. The latest hand-in breaks a tie.
        by_course.sort(key=lambda pupils: (-len(pupils), -max(line.pupil.time for each in pupils for line in each)))
        courses = {course_of[pupils[0][0].pupil.course]: pupils for pupils in by_course}
        # Each course has its latest hand-in, which supplies its name, and its number of pupils.
        self.courses = {
            course: (max((line.pupil for each in pupils for line in each), key=lambda pupil: pupil.time), len(pupils))
            for course, pupils in courses.items()
        }
        self.names = course_names({course: pupil for course, (pupil, _) in self.courses.items()})
        self.course = course_of.get(inbox.course) or next(iter(courses), "")
        # A notebook may hold several courses, and is not left out if one of them is on show.
        on_show = {(line.file, _who(line.pupil)) for each in courses.get(self.course, []) for line in each}
        for line in lines:
            if (line.file, _who(line.pupil)) not in on_show:
                course = course_of[line.pupil.course]
                self.left_out[line.number] = OTHER_COURSE(file=repr(line.file), course=self.names[course])
        counted = [self._latest(each) for each in courses.get(self.course, [])]
        counted.sort(key=lambda line: (_alphabetical(line.name), line.pupil.time, line.pupil.code))
        names = told_apart([line.name for line in counted])
        self.lines = [line._replace(name=name) for line, name in zip(counted, names, strict=True)]

    def _latest(self, lines: list[Line]) -> Line:
        latest = max(lines, key=lambda line: (line.pupil.time, line.pupil.tries, line.pupil.checks))
        for line in lines:
            if line is not latest:
                words = COPY if line.pupil == latest.pupil else EARLIER
                self.left_out[line.number] = words(file=repr(line.file), name=latest.name, other=repr(latest.file))
        return latest

    @property
    def remarks(self) -> list[Message]:
        """What the teacher should know of the files that do count."""
        again = [repr(each.file) for each in self._inbox.files if each.again and each.number not in self.left_out]
        remarks = [AGAIN(files=listed(again))] if again else []
        for lines in _grouped(self.lines, lambda pupil: as_heard(pupil.name)):
            remarks += [NAMESAKES(files=listed(repr(line.file) for line in lines))] if lines[1:] else []
        for lines in _grouped(self.lines, lambda pupil: pupil.code):
            remarks += [SHARED(names=listed(line.name for line in lines))] if lines[1:] else []
        # Older stored boards hold no lessons, so their pupils are left out of this comparison.
        editions = {line.pupil.course: line.pupil.efforts for line in self.lines if line.pupil.efforts}.values()
        if some := [title for name, title in self.lessons.items() if any(name not in each for each in editions)]:
            lessons = listed(QUOTED(title=title) for title in some)
            remarks += [VERSIONS(lessons=lessons)] if len(editions) > 1 else []
        return remarks

    @cached_property
    def standings(self) -> dict[Standing, Words]:
        """Return a label for each standing. If any file is too old to mark watched lessons, vaguer labels are used."""
        if all(line.pupil.tells_watching for line in self.lines):
            return STANDINGS
        return STANDINGS | {"helped": HELPED_OR_WATCHED}

    @cached_property
    def lessons(self) -> dict[str, Words]:
        """Return each lesson's title by id, from the latest hand-in. Repeated titles are numbered."""
        titles: dict[str, Words] = {}
        for line in sorted(self.lines, key=lambda line: -line.pupil.time):
            titles |= {name: line.pupil.lesson_title(name) for name in line.pupil.efforts if name not in titles}
        alike = {name: as_heard(title) if isinstance(title, str) else title for name, title in titles.items()}
        numbers = {each: count(1) for each, times in Counter(alike.values()).items() if times > 1}
        return {
            name: NAMESAKE(name=title, number=next(numbers[alike[name]])) if alike[name] in numbers else title
            for name, title in titles.items()
        }

    @cached_property
    def hurdles(self) -> list[Hurdle]:
        """Return the lessons that anybody found hard, starting with the one that was hard for the most pupils."""
        found = []
        for name, title in self.lessons.items():
            begun = [it for line in self.lines if (it := line.pupil.efforts.get(name)) and it.is_begun]
            if pupils := sum(it.was_hard for it in begun):
                slips = (
                    sum(not it.stars for it in begun),
                    sum(it.mistakes for it in begun),
                    sum(it.hints for it in begun),
                )
                found.append(Hurdle(name, title, len(begun), pupils, *slips))
        return sorted(found, key=lambda each: (-each.pupils, -each.unfinished, -each.mistakes - each.hints))

    @cached_property
    def _book(self) -> list[Rule]:
        """Every rule that any pupil played by, as their house rules may differ."""
        rule_sets = dict.fromkeys(line.pupil.rules for line in self.lines)
        return list({rule.id: rule for rules in rule_sets for rule in rules.rulebook()}.values())

    @cached_property
    def rules(self) -> list[Rule]:
        """Return the rules that the course teaches."""
        return [rule for rule in self._book if any(rule.id in line.pupil.standings for line in self.lines)]

    @cached_property
    def troubles(self) -> list[Trouble]:
        """The rules that were broken, taught or not. The one that most pupils broke comes first."""
        counts = {rule: [line.pupil.broken.get(rule.id, 0) for line in self.lines] for rule in self._book}
        found = [Trouble(rule, sum(map(bool, times)), sum(times)) for rule, times in counts.items() if any(times)]
        return sorted(found, key=lambda each: (-each.pupils, -each.times))

    def rows(self) -> list[dict[str, Any]]:
        return [
            _figures(line)
            | {"course": str(versions.title_of(line.pupil))}
            | {rule.id: line.standing(rule) for rule in self.rules}
            | {"broken": dict(line.pupil.broken)}
            | _unfinished(line.pupil)
            | {"mistakes": {name: it.mistakes for name, it in line.pupil.efforts.items() if it.mistakes}}
            for line in self.lines
        ]

    def to_csv(self, language: Language, decimal: str = "") -> bytes:
        """A row for each pupil. A check's score is a plain number, as a spreadsheet takes 3/5 for a date."""
        broken = [each.rule for each in self.troubles]
        head = [*HEADINGS.values(), *(title_of(rule) for rule in self.rules)]
        head += [*(TIMES_BROKEN(rule=title_of(rule)) for rule in broken), *UNFINISHED.values()]
        head += [each(lesson=title) for title in self.lessons.values() for each in LESSON_HEADINGS]
        rows: list[list[object]] = [[*head]]
        for line in self.lines:
            standings = [self.standings[line.standing(rule)] for rule in self.rules]
            times = [line.pupil.broken.get(rule.id, 0) for rule in broken]
            lessons = [cell for name in self.lessons for cell in _cells(line.pupil.efforts.get(name))]
            rows.append([*_figures(line).values(), *standings, *times, *_unfinished(line.pupil).values(), *lessons])
        return csv_bytes(rows, language, decimal)


def _alphabetical(name: str) -> str:
    """Return a sort key that puts Émile among the Es."""
    return normalize("NFKD", as_heard(name))


def _unfinished(pupil: Pupil) -> dict[str, int]:
    return dict(zip(UNFINISHED, (len(pupil.unfinished), sum(pupil.unfinished)), strict=True))


def _cells(effort: Effort | None) -> tuple[object, ...]:
    """Return the cells to go under `LESSON_HEADINGS`. They are empty for a lesson that was not begun."""
    if not (effort and effort.is_begun):
        return (None,) * len(LESSON_HEADINGS)
    finished = WATCHED if effort.to_watch else STARS(stars=effort.stars)
    return finished if effort.stars else NOT_FINISHED, effort.mistakes, effort.hints


def _figures(line: Line) -> dict[str, Any]:
    pupil = line.pupil
    who = line.name, versions.title_of(pupil), line.file, f"{line.handed_in:%Y-%m-%d %H:%M:%S}"
    numbers = pupil.done, pupil.lessons, pupil.stars, pupil.hints, pupil.checks, pupil.first, pupil.latest
    return dict(zip(HEADINGS, (*who, *numbers), strict=True))
