"""A lesson as it is written, by us or by a teacher, and what can be wrong with one."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple, Protocol

from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.teaching.function_goals import GoalFunction
from kingswidget.teaching.question import Question
from kingswidget.words import Words, joined

Guidance = Literal["watch", "arrow", "alone"]
LessonKind = Literal["task", "question", "watch"]
Ask = Callable[[Game], Question]


class TooFewCardsError(Exception):
    """The decks of these house rules do not hold the cards that a table needs."""


class AdaptablePosition(Protocol):
    """A position that can be laid out for any house rules."""

    def written(self, rules: Any) -> Mapping[str, Any]:
        """Return the position under these rules, or raise `TooFewCardsError`."""


class Intro(NamedTuple):
    """What a game is for: a sentence, and a picture made of heaps of cards, each after its caption."""

    text: Words
    heaps: tuple[tuple[Words, str], ...]


class Leg(NamedTuple):
    """A lesson's place in the quick start's round."""

    # The ids of the rules met so far. The table shows nothing of any other.
    met: frozenset[str]
    intro: Intro | None
    is_last: bool
    # In the first lessons the learner is told what to tap, as well as shown.
    tells_taps: bool


class Tip(NamedTuple):
    """The point of a lesson on playing well, in which the slip is legal but unwise."""

    # This names the advice, so that simulations can measure whether it is good.
    claim: str
    # Why the lesson's move is the better one. A hint and a miss both say it, so they cannot disagree.
    why: Words


@dataclass(frozen=True)
class Plan:
    """A lesson before it is proved.

    With a goal it is a task for seat 0, with captions it is something to watch, and otherwise it is a question.
    A sentence takes each card that it names as a `Card` part, so that it can follow a change of suits.
    Moves and the parts of a goal are separated by semicolons, and rule ids by spaces.
    """

    id: str
    title: Words
    position: Mapping[str, Any] | AdaptablePosition
    _: KW_ONLY
    say: Words = ""
    goal: str | GoalFunction = ""
    # The solution includes the other seats' moves. If it is empty, one is searched for.
    solution: str = ""
    # These default to the rules that the solution uses, and to the text of the first of those rules.
    teaches: str = ""
    success: Words = ""
    guidance: Guidance = "alone"
    # Questions on the game as it stands before the first move, and once the goal is reached.
    before: Ask | None = None
    after: Ask | None = None
    # What to say after each move of the solution.
    captions: Sequence[Words] = ()
    seed: int = 0
    # A typical slip. Its last move is refused, or puts the goal out of reach.
    wrong: str = ""
    # A course leaves the lesson out if this is false, or if the first rule that it teaches is not in force.
    when: object = True
    # These are any settings that the lesson teaches and that its solution does not show. They tell whether it is the
    # same lesson under other house rules.
    facts: Hashable = ()
    leg: Leg | None = None
    tip: Tip | None = None

    @property
    def kind(self) -> LessonKind:
        return "task" if self.goal else "watch" if self.captions else "question"


class Flaw(NamedTuple):
    # `key` is the lesson's key that is at fault, and `text` says what is wrong and how to mend it.
    key: str
    text: Words


class LessonError(InputError):
    def __init__(self, *flaws: Flaw) -> None:
        super().__init__(joined("\n", (flaw.text for flaw in flaws)))
        self.flaws = flaws


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Turn an `InputError` into a `LessonError` that blames this key of the lesson."""
    try:
        yield
    except LessonError:
        raise
    except InputError as error:
        raise LessonError(Flaw(key, error.words)) from None


@contextmanager
def noting(flaws: list[Flaw]) -> Iterator[None]:
    """Catch a `LessonError`, and add its flaws to the list."""
    try:
        yield
    except LessonError as error:
        flaws += error.flaws
