"""A goal that is a teacher's own Python function of the game."""

from collections.abc import Callable
from dataclasses import dataclass

from kingswidget.engine.game import Game, record_of
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.goals import Aim, Goal, Part
from kingswidget.words import Words, capital

GoalFunction = Callable[[Game], object]

FAILED = "The goal's function raised {error} after these moves: {moves}"
WITH_MESSAGE = "{kind} ({message})"
FAILED_AT_ONCE = "The goal's function raised {error} before any move."


class GoalError(ValueError):
    """A goal's function raised the exception that is this one's cause."""


@dataclass(frozen=True)
class _Measure:
    function: GoalFunction
    opening: Game

    def __call__(self, attempt: Attempt) -> bool:
        # Each call gets a game of its own, so the function may play on it.
        game = self.opening.copy()
        record_of(game).extend(attempt.entries)
        try:
            return bool(self.function(game))
        except Exception as error:
            moves = "; ".join(entry.move for entry in attempt.entries)
            kind = type(error).__name__
            raised = WITH_MESSAGE.format(kind=kind, message=error) if str(error) else kind
            said = (FAILED if moves else FAILED_AT_ONCE).format(error=raised, moves=moves)
            # Drop this frame, so that the traceback starts in the teacher's code.
            raise GoalError(said) from error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)


class FunctionGoal(Goal):
    """Nothing is known of what it depends on, so a search can take none of a game's shortcuts."""

    __slots__ = ()

    @classmethod
    def of(cls, function: GoalFunction, opening: Game, instruction: Words) -> "FunctionGoal":
        return cls([Part(Aim("", capital(instruction), _Measure(function, opening), instruction=instruction), str)])

    def reporting_to(self, report: Callable[[GoalError], object]) -> "FunctionGoal":
        """Return this goal for a table, which must go on. Wherever the function raises, the goal is not met."""

        def measure(attempt: Attempt) -> bool:
            try:
                return self(attempt)
            except GoalError as error:
                report(error)
                return False

        return FunctionGoal(part._replace(aim=part.aim._replace(measure=measure)) for part in self)
