"""How one learner did in each lesson. This is a stored format: add fields with defaults, and rename none."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import field, replace
from typing import Any

from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.teaching.progress import Progress

with on_first_use(globals()):
    from kingswidget.teaching import task as tasks
    from kingswidget.teaching.lesson import Lesson, task_of

MOST_STARS = 3
A_LITTLE_HELP = 2
"""Up to this many hints and mistakes still earn two stars."""
SPARE_MOVES = 2
"""This many moves beyond the solution's cost no star, since a meld may be laid a card at a time."""
FRESH_IN_MIND = 3600
"""For this many seconds after a wrong answer was explained, the right one does not count as knowing the rule."""


@light_dataclass
class Result:
    # Each mistake and each finish is a try, so a lesson solved at once took one.
    tries: int = 0
    hints: int = 0
    # These are the stars of the best finish, or 0 until the lesson is finished.
    stars: int = 0
    # By rule id, the refused moves and the wrong answers.
    broken: dict[str, int] = field(default_factory=dict)
    # This counts all mistakes, including those that broke no rule. Older stored results lack it.
    mistakes: int = 0
    # These are rules that the lesson teaches, and that the learner has not used in any finish.
    unused: list[str] = field(default_factory=list)
    # When a wrong answer was last explained, in seconds since the epoch.
    told: int = 0
    # This is true once the result is known to be under its lesson's present key. Older stored results lack it.
    filed: bool = False

    def __post_init__(self) -> None:
        self.mistakes = max(self.mistakes, fewest_mistakes(self.tries, self.stars, self.broken))

    def err(self, rule_id: str | None) -> None:
        self.tries += 1
        self.mistakes += 1
        if rule_id:
            self.broken[rule_id] = self.broken.get(rule_id, 0) + 1

    def was_just_told(self, now: float) -> bool:
        return now - self.told < FRESH_IN_MIND

    def unused_with(self, unused: list[str]) -> list[str]:
        """Return the rules that are still unused after another finish, which did not use those in `unused`."""
        return [rule_id for rule_id in unused if rule_id in self.unused or not self.stars]

    def finish(self, stars: int, unused: list[str]) -> None:
        self.unused = self.unused_with(unused)
        self.tries += 1
        self.stars = max(self.stars, stars)

    def row(self, lesson: Lesson) -> dict[str, Any]:
        return {
            "lesson": lesson.id,
            "title": lesson.title,
            "rules": list(lesson.teaches),
            "tries": self.tries,
            "hints": self.hints,
            "stars": self.stars,
            "broken": dict(self.broken),
            "kind": task_of(lesson).kind,
            "mistakes": self.mistakes,
            "unused": list(self.unused),
        }


def fewest_mistakes(tries: int, stars: int, broken: Mapping[str, int]) -> int:
    """Return the fewest mistakes that the other counts imply. After a first finish, a try may be another finish."""
    return max(sum(broken.values()), 0 if stars else tries)


def stars_won(rows: Iterable[Mapping[str, Any]]) -> int:
    """Add up the stars, but not those of watched lessons, whose rows have stars only to mark them as finished."""
    return sum(row["stars"] for row in rows if row["kind"] != "watch")


def stars_for(helps: int, extra_moves: int) -> int:
    """Work out the stars from the number of hints and mistakes, and of moves beyond the solution's."""
    return max(MOST_STARS - (helps > 0) - (helps > A_LITTLE_HELP) - (extra_moves > SPARE_MOVES), 1)


def _without_digest(key: str) -> str:
    return re.sub("~[^-]*", "~", key)


@light_dataclass
class Results:
    """The results by lesson key, in the order in which they were last worked on."""

    lessons: dict[str, Result] = field(default_factory=dict)
    # By rule id, when a lesson or an exercise on it was last finished, in seconds since the epoch.
    met: dict[str, int] = field(default_factory=dict)

    def _key(self, lesson: Lesson) -> str:
        task = task_of(lesson)
        return next((key for key in task.keys if key in self.lessons), task.key)

    def open(self, lesson: Lesson) -> Result:
        """Return a lesson's result for the caller to update.

        Puzzles, exercises and reviews get one that is not stored.
        """
        if not (key := self._key(lesson)):
            return Result()
        self.lessons[key] = result = self.lessons.pop(key, Result())
        result.filed = True
        return result

    def carry_over(self, lessons: Iterable[Lesson]) -> None:
        """Move results from older keys, which had a digest of a question's wording, to the question of that id."""
        if not (older := [key for key, result in self.lessons.items() if not result.filed and "~" in key]):
            return
        for task in (task_of(lesson) for lesson in lessons):
            if f"~{tasks.QUESTION_MARK}" in task.key and not any(key in self.lessons for key in task.keys):
                spellings = {_without_digest(key) for key in task.keys}
                for key in [
                    key for key in older if _without_digest(key) in spellings and f"~{tasks.QUESTION_MARK}" not in key
                ]:
                    self.lessons[key].filed = True
                    self.lessons[task.key] = deepcopy(self.lessons[key])

    def take_in(self, other: "Results") -> None:
        """Add what was done in another browser. Both may include the same work, so keep the larger of each count."""
        self.met = dict(Counter(self.met) | Counter(other.met))
        for key, theirs in other.lessons.items():
            ours = self.lessons.get(key, Result())
            broken = dict(Counter(ours.broken) | Counter(theirs.broken))
            stars = min(max(ours.stars, theirs.stars), MOST_STARS)
            tries, hints = max(ours.tries, theirs.tries), max(ours.hints, theirs.hints)
            mistakes, told = max(ours.mistakes, theirs.mistakes), max(ours.told, theirs.told)
            unused = ours.unused_with(theirs.unused) if theirs.stars else ours.unused
            self.lessons[key] = Result(tries, hints, stars, broken, mistakes, unused, told, ours.filed or theirs.filed)

    def of(self, lesson: Lesson, progress: Progress) -> Result:
        """Return a lesson's result. One that only `progress` knows to be done counts as one try and one star."""
        key = self._key(lesson)
        result = self.lessons.get(key, Result())
        if key in progress.done and not result.stars:
            return replace(result, tries=result.tries + 1, stars=1)
        return result
