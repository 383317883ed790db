"""How one learner did in each lesson. This is a stored format: add fields with defaults, and rename none."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.progress import Progress
from kingswidget.teaching.task import QUESTION_MARK

MOST_STARS = 3
A_LITTLE_HELP = 2
"""So many hints and mistakes still earn two stars."""
SPARE_MOVES = 2
"""So many moves beyond the solution's cost nothing, as a meld may be laid a card at a time."""
FRESH_IN_MIND = 3600
"""For so many seconds after a wrong answer was explained, the right one shows nothing."""


@dataclass
class Result:
    # Each mistake and each finish is a try, so a lesson solved at once took one.
    tries: int = 0
    hints: int = 0
    # For the best finish. There are none until the lesson is finished.
    stars: int = 0
    # By rule id, the refused moves and the wrong answers.
    broken: dict[str, int] = field(default_factory=dict)
    # With those that broke no rule. A stored result may lack it.
    mistakes: int = 0
    # The lesson's rules that every finish did without.
    unused: list[str] = field(default_factory=list)
    # When a wrong answer was last explained, in seconds since the epoch.
    told: int = 0
    # It is under its lesson's own key, or has been carried there. A stored result may not say.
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
        """What is still unused after another finish, which did without these."""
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
    """What the other counts prove. Once a lesson is finished, a try may have been a second finish."""
    return max(sum(broken.values()), 0 if stars else tries)


def stars_won(rows: Iterable[Mapping[str, Any]]) -> int:
    """Watching wins none, though its row has them to say that it is finished."""
    return sum(row["stars"] for row in rows if row["kind"] != "watch")


def stars_for(helps: int, extra_moves: int) -> int:
    """From the hints and mistakes, and how many more moves were made than the solution has."""
    return max(MOST_STARS - (helps > 0) - (helps > A_LITTLE_HELP) - (extra_moves > SPARE_MOVES), 1)


def _without_digest(key: str) -> str:
    return re.sub("~[^-]*", "~", key)


@dataclass
class Results:
    """By each lesson's key, the one that was last worked on coming last."""

    lessons: dict[str, Result] = field(default_factory=dict)
    # By rule id, when a lesson or an exercise on it was last finished, in seconds since the epoch.
    met: dict[str, int] = field(default_factory=dict)

    def _key(self, lesson: Lesson) -> str:
        task = task_of(lesson)
        return next((key for key in task.keys if key in self.lessons), task.key)

    def open(self, lesson: Lesson) -> Result:
        """A lesson's result, to be added to. That of a lesson made on demand is not kept."""
        if not (key := self._key(lesson)):
            return Result()
        self.lessons[key] = result = self.lessons.pop(key, Result())
        result.filed = True
        return result

    def carry_over(self, lessons: Iterable[Lesson]) -> None:
        """A stored key may have a digest of a question's words. Its result goes, once, to the question of that id."""
        if not (older := [key for key, result in self.lessons.items() if not result.filed and "~" in key]):
            return
        for task in map(task_of, lessons):
            if f"~{QUESTION_MARK}" in task.key and not any(key in self.lessons for key in task.keys):
                spellings = {_without_digest(key) for key in task.keys}
                for key in [
                    key for key in older if _without_digest(key) in spellings and f"~{QUESTION_MARK}" not in key
                ]:
                    self.lessons[key].filed = True
                    self.lessons[task.key] = deepcopy(self.lessons[key])

    def take_in(self, other: "Results") -> None:
        """Add what was done in another browser. The two may share a past, so the larger of each count stands."""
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
        """Progress may know that a lesson was done and nothing more, which counts as one try and one star."""
        key = self._key(lesson)
        result = self.lessons.get(key, Result())
        if key in progress.done and not result.stars:
            return replace(result, tries=result.tries + 1, stars=1)
        return result
