"""Keeps stored rules as they were, where a fixed default has since given way to the usual number for the table.

A file or a link holds only differences from its preset, and most do not say when they were written. So there, a field
that is left out still means its former default, and what is written now says "usual" wherever that is another number.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeVar

from kingswidget.engine.rules import RuleSet, house_rules, number_in_force
from kingswidget.engine.values import Number

R = TypeVar("R", bound=RuleSet)


def _former_defaults(rules: RuleSet, *, still_usual: bool) -> dict[str, int]:
    """Those that are also the usual number at this table, or those that are not."""
    return {
        name: values.formerly
        for name, declared in house_rules(rules).items()
        if isinstance(values := declared.values, Number) and values.usual and values.formerly is not None
        if (values.usual(rules) == values.formerly) == still_usual
    }


def as_stored(rules: R, stated: Collection[str] = ()) -> R:
    """What is meant by stored differences that name only the `stated` fields."""
    former = _former_defaults(rules, still_usual=False)
    unsaid: dict[str, Any] = {name: former[name] for name in former if name not in stated}
    return replace(rules, **{name: number for name, number in unsaid.items() if getattr(rules, name) is None})


def to_store(rules: RuleSet, changes: dict[str, Any]) -> dict[str, Any]:
    """The differences to write, so that `as_stored` gives these rules back."""
    former = _former_defaults(rules, still_usual=False)
    said = changes | {name: getattr(rules, name) for name in former}
    return {name: value for name, value in said.items() if name not in former or value != former[name]}


def unchanged_defaults(rules: RuleSet) -> dict[str, int]:
    """The former defaults that are still the usual numbers at this table."""
    return _former_defaults(rules, still_usual=True)


def for_a_lesson(rules: R, players: Any) -> R:
    """A course's rules for a lesson with another number of players, which keeps the course's own numbers."""
    seated = replace(rules, players=players)
    names = [*_former_defaults(rules, still_usual=True), *_former_defaults(rules, still_usual=False)]
    own: dict[str, Any] = {name: number_in_force(rules, name) for name in names}
    return replace(seated, **{name: own[name] for name in own if own[name] != number_in_force(seated, name)})
