"""Where a learner has got to in a lesson, and what the other seats do between the learner's turns."""

from collections.abc import Callable, Iterable
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from kingswidget.engine import judge
from kingswidget.engine.bots import chooser
from kingswidget.engine.cards import Heap, reshuffled
from kingswidget.engine.definition import definition_of
from kingswidget.engine.entry import Entry
from kingswidget.engine.moves import Event, Events, Move
from kingswidget.engine.position import FINISHED
from kingswidget.engine.step import Step

LEARNER = 0
STAND_IN = "normal"
"""The bot that moves for another seat when the learner's route has made its scripted move illegal."""

Route = tuple[Move, ...]


class Attempt(NamedTuple):
    """A position, and all that has happened since the lesson began."""

    position: Any
    events: Events = ()
    # `passes` counts the learner's finished turns, and `replies` the moves made since the last of them.
    passes: int = 0
    replies: int = 0
    entries: tuple[Entry, ...] = ()

    def then(self, entry: Entry) -> "Attempt":
        position, events, entries = entry.after, self.events + entry.events, (*self.entries, entry)
        if self.position.turn != LEARNER:
            return Attempt(position, events, self.passes, self.replies + 1, entries)
        return Attempt(position, events, self.passes + (position.turn != LEARNER), 0, entries)

    def after(self, move: Move) -> "Attempt":
        """Return the attempt after a legal move. The move must not be a new deal."""
        position, events = definition_of(self.position.rules).apply(self.position, move, reshuffled)
        return self.then(Entry(self.position.turn, move, events, position))

    @property
    def hand(self) -> Heap:
        hand: Heap = self.position.hands[LEARNER]
        return hand

    @property
    def own(self) -> list[Event]:
        """Return the events of the learner's own moves."""
        return [event for event in self.events if event.seat == LEARNER]

    @property
    def round_ended(self) -> bool:
        """Whether a round has ended during the lesson. One that ended before the lesson began does not count."""
        return bool(self.events) and self.position.phase in FINISHED


Test = Callable[[Attempt], bool]


class Script(NamedTuple):
    """The other seats' moves, before the learner's first turn and after each turn.

    The lesson ends when they run out.
    """

    interludes: tuple[Route, ...] = ((),)

    @classmethod
    def of(cls, steps: Iterable[Step]) -> "Script":
        """Take the other seats' moves from the steps of a solution."""
        runs = [(own, tuple(step.move for step in run)) for own, run in groupby(steps, lambda it: it.seat == LEARNER)]
        first: list[Route] = [()] if not runs or runs[0][0] else []
        return cls((*first, *(moves for own, moves in runs if not own)))

    def is_over(self, attempt: Attempt) -> bool:
        return attempt.round_ended or attempt.passes >= len(self.interludes)

    def reply(self, attempt: Attempt) -> Move | None:
        """The move that another seat makes now, if one is due."""
        position = attempt.position
        if position.turn == LEARNER or self.is_over(attempt):
            return None
        definition = definition_of(position.rules)
        for move in self.interludes[attempt.passes][attempt.replies :][:1]:
            if not judge.why_not(definition, position, move):
                return move
        return chooser(definition, STAND_IN)(definition.mask(position, position.turn), Random(0)).move


ONE_TURN = Script()
