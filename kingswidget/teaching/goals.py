"""Tests of success. They ask what has been achieved and not how, so any route to a goal is accepted.

A game may write its own. The search takes two attempts to be the same if they reach the same position with as many
events of each kind, so a test must not depend on the order of events.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from kingswidget.engine.cards import Card, Heap, parse_heap
from kingswidget.engine.moves import Events
from kingswidget.engine.position import FINISHED
from kingswidget.teaching.suits import AS_WRITTEN, relabelled

LEARNER = 0


class Attempt(NamedTuple):
    """Where the learner has got to, and all that has happened since the lesson began."""

    position: Any
    events: Events = ()
    suits: str = AS_WRITTEN

    def then(self, position: Any, events: Events) -> "Attempt":
        return Attempt(position, self.events + events, self.suits)

    def cards(self, written: str) -> Heap:
        """Cards that a test names, in the suits that this attempt is played in."""
        return parse_heap(relabelled(written, self.suits))

    @property
    def hand(self) -> Heap:
        hand: Heap = self.position.hands[LEARNER]
        return hand

    @property
    def laid(self) -> list[Card]:
        """Every card that has left the hand."""
        return [card for event in self.events if event.source == "hand" for card in event.cards]


Test = Callable[[Attempt], bool]


def did(kind: str, times: int = 1) -> Test:
    """Events of this kind have happened."""
    return lambda attempt: sum(event.kind == kind for event in attempt.events) >= times


def played(cards: str) -> Test:
    return lambda attempt: Counter(attempt.cards(cards)) <= Counter(attempt.laid)


def played_any(number: int) -> Test:
    return lambda attempt: len(attempt.laid) >= number


def holds(cards: str) -> Test:
    return lambda attempt: Counter(attempt.cards(cards)) <= Counter(attempt.hand)


def all_of(*tests: Test) -> Test:
    return lambda attempt: all(test(attempt) for test in tests)


def hand_empty(attempt: Attempt) -> bool:
    return not attempt.hand


def round_over(attempt: Attempt) -> bool:
    return attempt.position.phase in FINISHED


def turn_over(attempt: Attempt) -> bool:
    return attempt.position.turn != LEARNER or round_over(attempt)
