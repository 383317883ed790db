"""What teaching needs to know of a game. Each game's `teaching` folder fills in one `Syllabus`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from kingswidget.engine.definition import M, P, R
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import Explanation, RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.goals import Goal, Vocabulary
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.question import Question
from kingswidget.teaching.search import MOST_POSITIONS
from kingswidget.words import Words, msg

NO_COURSE = msg("{game} has no lessons. Read its rule book, or play it with hints.")


class Moves(NamedTuple):
    """A position, a move that keeps a rule, and a move that breaks it."""

    position: Mapping[str, Any]
    allowed: str
    refused: str


Source = Moves | Question
"""A rule that no move can break is shown by a right and a wrong answer to a question."""


@dataclass(frozen=True, kw_only=True)
class Syllabus(Generic[R, P, M]):
    """A game's teaching, as pure functions."""

    # Lessons by stage, in order. One whose first rule is off is dropped, so games can share their lists.
    stages: Callable[[R], Mapping[Words, Sequence[Plan]]]
    examples: Callable[[R], Mapping[str, Source]]
    check: Callable[[R, Chance], Sequence[Question]]

    goals: Callable[[R], Vocabulary]
    # A move that an author has shortened, in the cards that its player holds.
    in_full: Callable[[P, str], str] = lambda _, written: written

    # A move in words, legal or not, with no hint of which.
    describe: Callable[[P, M], Words]
    # In the middle of a turn, whether its draw is behind it.
    has_drawn: Callable[[P], bool] = lambda _: True
    # Why to make a legal move. `deal` is never asked about.
    advise: Callable[[P, M], Explanation]
    # From a position, the move that lost the goal, and a route that would have reached it.
    regret: Callable[[P, M, Sequence[M]], Explanation] | None = None
    # The same for positions that differ in nothing that matters to a goal. It only speeds the search.
    key: Callable[[Attempt], Hashable] = lambda attempt: attempt.position
    # True only if no more moves in this turn can reach the goal. It spares the search the rest of a large hand.
    lost: Callable[[Goal, Attempt], bool] = lambda *_: False
    # False if a game leaves some legal moves unlisted, such as those that differ only in suit.
    lists_every_move: bool = True
    # How many positions that search may try.
    most_positions: int = MOST_POSITIONS

    # From the rules, a source of chance, and a grade or a rule id. No exercise means that a course lesson will do.
    puzzle: Callable[[R, Chance, int], Plan] | None = None
    exercise: Callable[[R, Chance, str], Plan | None] = lambda *_: None
    review: Callable[[Game, int], Sequence[Plan]] = lambda *_: ()


AnySyllabus = Syllabus[Any, Any, Any]


def syllabus_of(rules: RuleSet) -> AnySyllabus:
    spec = spec_of(rules)
    load: Callable[[], AnySyllabus] | None = spec.course or spec.for_lessons
    if load is None:
        raise InputError(NO_COURSE(game=spec.definition.title))
    return load()
