"""What a game's `Companion` is made of: the form's fields, the pad's counters and the referee's queries."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from kingswidget.engine.errors import LARGEST_NUMBER
from kingswidget.engine.rules import Explanation

LARGEST_COUNT = 999


class Field(NamedTuple):
    """One question. `value` and the keys of `choices` are text that `judge` takes."""

    name: str
    heading: str
    question: str
    kind: Literal["choice", "number", "numbers"]
    value: str
    # Labels by answer. A number may have one too, "usual", to offer beside its box.
    choices: Mapping[str, str]
    # For a number: the one in force if any, even if `value` is "usual", and what a tap on plus or minus adds.
    number: int | None = 0
    step: int = 1
    # The rule that the answers so far come to, for a question that is hard to check by itself.
    outcome: str = ""
    # False while another answer leaves this one with no effect.
    matters: bool = True


Counts = Mapping[str, int]
"""One side's counts for one round, by counter id. Every counter is there, and a switch is 0 or 1."""


class PadCounter(NamedTuple):
    """One thing to count for each side. Saved pads hold the id, so it never changes."""

    id: str
    label: str
    group: str
    switch: bool = False
    # If it is typed as points and not counted: 1 if they add to the score, and -1 if they come off it.
    sign: int = 0
    # The ids of the counters whose cards those points are the total of.
    in_place_of: tuple[str, ...] = ()
    signed: bool = False

    @property
    def most(self) -> int:
        return 1 if self.switch else LARGEST_NUMBER if self.sign else LARGEST_COUNT

    @property
    def least(self) -> int:
        return -self.most if self.signed else 0


class Problem(NamedTuple):
    """Why a round cannot have happened, and the counters to look at. No side means all of them."""

    text: str
    counters: tuple[str, ...]
    side: int | None = None


Answers = Mapping[str, Any]
"""By slot id: a heap for cards, True or False for a fact, and a whole number for the rest."""


TOTAL, ROUND = "total", "round"
"""The ids of the slots that a score pad can fill in."""


class Slot(NamedTuple):
    """One thing that the referee must be told. `least` and `most` bound the number, or how many cards."""

    id: str
    label: str
    kind: Literal["cards", "fact", "count", "number"]
    least: int = 0
    most: int = 1
    # What a fact or a number is until it is answered.
    default: int = 0
    step: int = 1
    # The id of an earlier fact, and the answer to it that makes this slot matter.
    only_if: tuple[str, bool] | None = None


def fact(id: str, label: str, default: bool = False) -> Slot:
    return Slot(id, label, "fact", default=default)


class Ruling(NamedTuple):
    allowed: bool
    explanation: Explanation
    # A sentence on the total, round or number of players that it rests on, if any.
    assumed: str = ""


class Query(NamedTuple):
    id: str
    text: str
    slots: tuple[Slot, ...]
    # From a rule set and checked answers. The rule set may differ by a field from the one that chose the slots.
    judge: Callable[[Any, Answers], Ruling]
    # Whether the number of players can change the answer.
    by_players: bool = False

    def asked(self, answers: Answers) -> tuple[Slot, ...]:
        """The slots that matter, given the answers so far."""
        said = {slot.id: answers.get(slot.id, slot.default) for slot in self.slots}
        return tuple(slot for slot in self.slots if not slot.only_if or said[slot.only_if[0]] == slot.only_if[1])
