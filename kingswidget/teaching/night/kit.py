"""What a game night needs to know of a game. Each game's folder fills in one `Kit`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from kingswidget.engine.definition import R, definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round

if TYPE_CHECKING:
    from kingswidget.teaching.night.form import Field
    from kingswidget.teaching.night.pad import Counter, Entry, Problem
    from kingswidget.teaching.night.referee import Question


@dataclass(frozen=True, kw_only=True)
class Kit(Generic[R]):
    """A game's help with real cards, as pure functions."""

    form: Callable[[R], Sequence["Field"]]
    # The nearest preset. Where a rule set differs from it, the family has made its choice.
    usual: Callable[[R], RuleSet]

    counters: Callable[[R], Sequence["Counter"]]
    # From the rules, the round's number and an entry for each side.
    score: Callable[[R, int, Sequence["Entry"]], Round]
    problems: Callable[[R, Sequence["Entry"]], Iterable["Problem"]]
    # From the rules, the totals and the number of rounds played.
    ends_match: Callable[[R, tuple[int, ...], int], bool]
    # From the rules, a side's total and the round's number. None if the game has no opening.
    minimum: Callable[[R, int, int], int] | None = None

    questions: Callable[[R], Sequence["Question"]]
    # By field, the settings that a guest from another table may well expect.
    common_settings: Mapping[str, Sequence[object]]

    # The ids of the rules that may go on the rule card, the most needed first.
    card_rules: Sequence[str]
    score_table: Callable[[R], Mapping[str, int]]


AnyKit = Kit[Any]
KITS: dict[str, AnyKit] = {}
"""By the name of the game's `Definition`. `kingswidget.games` fills it in."""


def kit_of(rules: RuleSet) -> AnyKit:
    return KITS[definition_of(rules).name]
