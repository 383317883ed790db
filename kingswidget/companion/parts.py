"""What a game's `Companion` is made of: the form's fields, the pad's counters and the referee's queries."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from kingswidget.engine.errors import LARGEST_NUMBER
from kingswidget.engine.rules import Explanation
from kingswidget.words import Words

LARGEST_COUNT = 999


class Field(NamedTuple):
    """One question. `value` and the keys of `choices` are text that `judge` takes."""

    name: str
    heading: Words
    question: Words
    kind: Literal["choice", "number", "numbers", "sentences"]
    value: str
    # These are the labels, by answer. A number field may have one, "usual", which is offered beside its box.
    choices: Mapping[str, Words]
    # A number field has its value in force, even if `value` is "usual", and the step of its plus and minus buttons.
    number: int | None = 0
    step: int = 1
    # This spells out the rule that the answers add up to, for a question that is hard to check alone.
    outcome: Words = ""
    # False while another answer leaves this one with no effect.
    matters: bool = True


Counts = Mapping[str, int]
"""One side's counts for one round, by counter id. Every counter is there, and a switch is 0 or 1."""


class PadCounter(NamedTuple):
    """One thing to count for each side. Saved pads hold the id, so it never changes."""

    id: str
    label: Words
    group: Words
    switch: bool = False
    # This is 0 for a count of cards. For typed points it is 1 if they add to the score, and -1 if they come off it.
    sign: int = 0
    # Typed points can be entered in place of the counters with these ids.
    in_place_of: tuple[str, ...] = ()
    signed: bool = False
    # A new pad asks for these typed points, even if it has room to count instead.
    preferred: bool = False

    @property
    def most(self) -> int:
        return 1 if self.switch else LARGEST_NUMBER if self.sign else LARGEST_COUNT

    @property
    def least(self) -> int:
        return -self.most if self.signed else 0


class Problem(NamedTuple):
    """Why a round cannot have happened, and the counters to look at. No side means all of them."""

    text: Words
    counters: tuple[str, ...]
    side: int | None = None


Answers = Mapping[str, Any]
"""By slot id: a heap for cards, True or False for a fact, and a whole number for the rest."""


TOTAL, ROUND = "total", "round"
"""The ids of the slots that a score pad can fill in."""


class Slot(NamedTuple):
    """One thing that the referee must be told. `least` and `most` bound the number, or how many cards."""

    id: str
    label: Words
    kind: Literal["cards", "fact", "count", "number"]
    least: int = 0
    most: int = 1
    # A fact or a number has this value until it is answered.
    default: int = 0
    step: int = 1
    # The slot is asked only if the earlier fact with this id has this answer.
    only_if: tuple[str, bool] | None = None


def fact(id: str, label: Words, default: bool = False) -> Slot:
    return Slot(id, label, "fact", default=default)


class Ruling(NamedTuple):
    allowed: bool
    explanation: Explanation
    # This sentence names any total, round or number of players that the ruling assumes.
    assumed: Words = ""


class Query(NamedTuple):
    id: str
    text: Words
    slots: tuple[Slot, ...]
    # It takes a rule set and checked answers. The referee also calls it with one house rule changed, so it must cope
    # with slots that were chosen under other rules.
    judge: Callable[[Any, Answers], Ruling]
    # Whether the number of players can change the answer.
    by_players: bool = False

    def asked(self, answers: Answers) -> tuple[Slot, ...]:
        """The slots that matter, given the answers so far."""
        said = {slot.id: answers.get(slot.id, slot.default) for slot in self.slots}
        return tuple(slot for slot in self.slots if not slot.only_if or said[slot.only_if[0]] == slot.only_if[1])
