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


def _former_defaults(rules: RuleSet) -> dict[str, int]:
    return {
        name: values.formerly
        for name, declared in house_rules(rules).items()
        if isinstance(values := declared.values, Number) and values.usual and values.formerly is not None
    }


def _kept_as_they_were(rules: RuleSet) -> dict[str, int]:
    """The former defaults that stand for a field which is left out.

    A family that changed one of these fields chose the others with it, so then they all stand, at any table.
    """
    former = _former_defaults(rules)
    if any(getattr(rules, name) not in (None, number) for name, number in former.items()):
        return former
    return {name: number for name, number in former.items() if _usual(rules, name) != number}


def _usual(rules: RuleSet, name: str) -> int:
    values = house_rules(rules)[name].values
    assert isinstance(values, Number)
    assert values.usual
    return values.usual(rules)


def as_stored(rules: R, stated: Collection[str] = ()) -> R:
    """What is meant by stored differences that name only the `stated` fields."""
    former = _kept_as_they_were(rules)
    unsaid: dict[str, Any] = {name: former[name] for name in former if name not in stated}
    return replace(rules, **{name: number for name, number in unsaid.items() if getattr(rules, name) is None})


def to_store(rules: RuleSet, changes: dict[str, Any]) -> dict[str, Any]:
    """The differences to write, so that `as_stored` gives these rules back."""
    former = _kept_as_they_were(rules)
    said = changes | {name: getattr(rules, name) for name in former}
    return {name: value for name, value in said.items() if name not in former or value != former[name]}


def unchanged_defaults(rules: RuleSet) -> dict[str, int]:
    """The former defaults that are still the usual numbers at this table, unless the family has its own."""
    kept = _kept_as_they_were(rules)
    return {name: number for name, number in _former_defaults(rules).items() if name not in kept}


def for_a_lesson(rules: R, players: Any) -> R:
    """A course's rules for a lesson with another number of players, which keeps the course's own numbers."""
    seated = replace(rules, players=players)
    own: dict[str, Any] = {name: number_in_force(rules, name) for name in _former_defaults(rules)}
    return replace(seated, **{name: own[name] for name in own if own[name] != number_in_force(seated, name)})
