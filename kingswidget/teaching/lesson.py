"""A lesson: a task, a question or something to watch, proved sound."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, SupportsFloat

from kingswidget.engine.errors import shown
from kingswidget.engine.game import Game
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.entries import task_from
from kingswidget.teaching.function_goals import GoalFunction
from kingswidget.teaching.plan import LessonError, Plan
from kingswidget.teaching.proof import prove
from kingswidget.teaching.suits import AS_WRITTEN
from kingswidget.teaching.task import Task

AT_FAULT = "Lesson {title}: {text}"


class Lesson:
    """A lesson for the player in seat 0. It is proved when it is made, and a `ValueError` says what is wrong.

    `position` is a game, or what `Game.from_position` reads. Words may name a card as "[9H]".

    A task has `say` and a `goal`, such as "go out" or ["play 9H", "end the turn"]. Without a `solution` one is
    searched for. With the other seats' moves in the solution, the task lasts several turns. A goal may also be a
    function that is given a copy of the game and says whether the goal is met. No file or link can hold such a lesson.
    A question has `ask`, `choices`, `answer` and `because`. With no `choices` the pupil types a number, which may be
    rounded, or off by as much as `tolerance` if that is given. Or the rules answer the question: is `move` allowed,
    which one of `moves` is allowed, or which move in the turn `catch` breaks a rule?
    Something to watch has `steps`, such as [{"move": "draw", "say": "A turn starts so."}].

    Once made, `goal` is the sentence that the pupil reads, in English if it is ours, and `teaches` holds rule ids.
    """

    id: str
    title: str
    stage: str
    goal: str
    teaches: tuple[str, ...]
    solution: tuple[Move, ...]
    __task__: Task

    def __init__(
        self,
        rules: RuleSet,
        position: Mapping[str, Any] | Game | None = None,
        *,
        title: str,
        say: str | None = None,
        goal: str | Sequence[str] | GoalFunction | None = None,
        solution: str | Sequence[str] | None = None,
        success: str | None = None,
        guidance: str | None = None,
        ask: str | None = None,
        choices: Sequence[str | int] | None = None,
        answer: str | SupportsFloat | None = None,
        tolerance: str | SupportsFloat | None = None,
        because: str | None = None,
        move: str | None = None,
        moves: Sequence[str] | None = None,
        catch: Sequence[str] | None = None,
        steps: Sequence[str | Mapping[str, str]] | None = None,
        teaches: str | Sequence[str] | None = None,
        stage: str | None = None,
        id: str | None = None,
        seed: int | None = None,
    ) -> None:
        given = {key: value for key, value in locals().items() if key not in ("self", "rules")}
        # This raises a clear error for anything but a rule set.
        spec_of(rules)
        try:
            task = task_from(rules, given)
        except LessonError as error:
            flaws = (flaw._replace(text=AT_FAULT.format(title=shown(title), text=flaw.text)) for flaw in error.flaws)
            raise LessonError(*flaws) from None
        _fill(self, task)

    def start(self) -> Game:
        """A new game at the lesson's position."""
        return self.__task__.opening.copy()

    def solved(self, game: Game) -> bool:
        """Has a game from `start` reached the goal, by any route? Later moves do not take that away."""
        return self.__task__.solved(game)

    def __repr__(self) -> str:
        return f"<Lesson {self.id!r}: {self.goal or self.title}>"

    def _repr_html_(self) -> str:
        task = self.__task__
        picture = task.opening._repr_html_() if task.entry is None or "position" in task.entry else ""
        return f"<p><b>{escape(self.title)}.</b> {escape(self.goal)}</p>{picture}"


def _fill(lesson: Lesson, task: Task) -> Lesson:
    lesson.__task__ = task
    lesson.id, lesson.title, lesson.stage = task.plan.id, str(task.title), str(task.stage)
    lesson.goal, lesson.teaches, lesson.solution = str(task.say), task.teaches, task.solution
    return lesson


def task_of(lesson: Lesson) -> Task:
    return lesson.__task__


def lesson_of(task: Task) -> Lesson:
    return _fill(Lesson.__new__(Lesson), task)


def on_demand(rules: RuleSet, plan: Plan, suits: str = AS_WRITTEN) -> Lesson:
    """Prove a lesson that belongs to no course: a puzzle, an exercise or a review."""
    return lesson_of(prove(rules, plan, suits))
