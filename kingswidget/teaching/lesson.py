"""A lesson: a position, a goal in plain words, and a test of success."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import KW_ONLY, dataclass
from html import escape
from typing import Any, Literal

from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.goals import LEARNER, Attempt, Test
from kingswidget.teaching.question import Question
from kingswidget.teaching.suits import AS_WRITTEN, relabelled
from kingswidget.teaching.words import spelt_out

Guidance = Literal["watch", "arrow", "alone"]
PRACTICE = "Practice"


@dataclass(frozen=True)
class Plan:
    """A lesson as its author writes it. It lasts for at most one turn of seat 0, and no other seat moves.

    Sentences name a card as "[4H]". Moves are parted by semicolons, and rule ids by spaces.
    """

    id: str
    title: str
    position: Mapping[str, Any]
    _: KW_ONLY
    teaches: str
    goal: str
    test: Test
    solution: str
    # A typical slip. Its last move is refused, or puts the goal out of reach.
    wrong: str
    success: str
    guidance: Guidance = "alone"
    # Questions on the game as it stands before the first move, and once the goal is reached.
    before: Callable[[Game], Question] | None = None
    after: Callable[[Game], Question] | None = None
    seed: int = 0
    # What it teaches that a house rule can change, if the solution does not show that.
    facts: Hashable = ()


@dataclass(frozen=True)
class Task:
    """A plan, made ready for some rules and suits. It is what coaching needs of a lesson, and users do not."""

    plan: Plan
    suits: str
    opening: Game
    wrong: tuple[Move, ...]
    success: str
    # A lesson that is made on demand is no part of a course.
    in_course: bool

    @property
    def guidance(self) -> Guidance:
        return self.plan.guidance

    def trail(self, game: Game) -> list[Attempt]:
        """The attempt at the start and after each of the learner's moves. Empty for a game that began elsewhere."""
        if not isinstance(game, Game):
            raise InputError(f"A lesson needs the game that its start() gave, not {shown(game)}.")
        first, *played = record_of(game).entries
        if first.after != record_of(self.opening).position:
            return []
        trail = [Attempt(first.after, suits=self.suits)]
        for entry in played:
            if entry.seat != LEARNER:
                break
            trail.append(trail[-1].then(entry.after, entry.events))
        return trail


class Lesson:
    """One short task for the player in seat 0. `teaches` holds rule ids, and `solution` one route to the goal."""

    def __init__(self, rules: RuleSet, plan: Plan, stage: str | None = None, suits: str = AS_WRITTEN) -> None:
        self.id = plan.id
        self.title = plan.title
        self.stage = stage or PRACTICE
        self.teaches = tuple(plan.teaches.split())
        self.goal = spelt_out(relabelled(plan.goal, suits))
        self.solution = read_moves(rules, relabelled(plan.solution, suits))
        self.__task__ = Task(
            plan,
            suits,
            opening=Game.from_position(rules, relabelled(plan.position, suits), plan.seed),
            wrong=read_moves(rules, relabelled(plan.wrong, suits)),
            success=spelt_out(relabelled(plan.success, suits)),
            in_course=stage is not None,
        )

    def start(self) -> Game:
        """A new game at the lesson's position."""
        return self.__task__.opening.copy()

    def solved(self, game: Game) -> bool:
        """Has a game from `start` reached the goal, by any route? Later moves do not take that away."""
        return any(map(self.__task__.plan.test, self.__task__.trail(game)))

    def __repr__(self) -> str:
        return f"<Lesson {self.id!r}: {self.goal}>"

    def _repr_html_(self) -> str:
        return f"<p><b>{escape(self.title)}.</b> {escape(self.goal)}</p>{self.__task__.opening._repr_svg_()}"


def task_of(lesson: Lesson) -> Task:
    return lesson.__task__


def read_moves(rules: RuleSet, written: str) -> tuple[Move, ...]:
    return tuple(definition_of(rules).parse(move.strip()) for move in written.split(";"))
