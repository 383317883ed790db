"""What help with real cards needs to know of a game. Each game's folder fills in one `Companion`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from kingswidget.companion.figures import Figure, Strip, Topic
from kingswidget.companion.parts import Counts, PadCounter, Problem, Query
from kingswidget.engine.definition import R
from kingswidget.engine.errors import InputError
from kingswidget.engine.house_rules import Shortcut
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.spec import spec_of
from kingswidget.words import (
    Words,
    msg,
)

NO_COMPANION = msg("{game} has no score pad, referee or rule card. Read its rule book, or play it on the screen.")


@dataclass(frozen=True, kw_only=True)
class Companion(Generic[R]):
    """A game's help with real cards, as pure functions."""

    counters: Callable[[R], Sequence[PadCounter]]
    # From the rules, the round's number and an entry for each side.
    score: Callable[[R, int, Sequence[Counts]], Round]
    problems: Callable[[R, Sequence[Counts]], Iterable[Problem]]
    # From the rules, the totals and the number of rounds played.
    ends_match: Callable[[R, tuple[int, ...], int], bool]
    # From the rules, a side's total and the round's number. None if the game has no opening.
    minimum: Callable[[R, int, int], int] | None = None

    questions: Callable[[R], Sequence[Query]]

    # The house-rules form: what it asks first, with the rest folded away, and pictures by the name of their field.
    asked_first: Sequence[str | Shortcut] = ()
    pictures: Callable[[R], Mapping[str, Sequence[Figure]]] = lambda _: {}

    # The rule card: its headings in the order of play, its pictures, and points by what earns or costs them.
    topics: Callable[[R], Sequence[Topic]]
    strips: Callable[[R], Sequence[Strip]]
    score_table: Callable[[R], Mapping[Words, int]]
    # By the id of a rule that a guest may expect, what the card says where the house has dropped it.
    instead: Callable[[R], Mapping[str, Words]] = lambda _: {}


AnyCompanion = Companion[Any]


def companion_of(rules: RuleSet) -> AnyCompanion:
    load: Callable[[], AnyCompanion] | None = spec_of(rules).companion
    if load is None:
        raise InputError(NO_COMPANION(game=spec_of(rules).definition.title))
    return load()


def asked_first(rules: RuleSet) -> Sequence[str | Shortcut]:
    """What the house-rules form asks first. A game with no companion has the form too."""
    return companion_of(rules).asked_first if spec_of(rules).companion else ()


def form_pictures(rules: RuleSet) -> Mapping[str, Sequence[Figure]]:
    """The pictures of the house-rules form, by the name of their field."""
    return companion_of(rules).pictures(rules) if spec_of(rules).companion else {}
