"""Declaring a house rule. Its limits, the form, the file and the link all follow from the one declaration."""

from collections.abc import Mapping, Sequence
from dataclasses import field, fields
from typing import Any, NamedTuple, TypeVar

from kingswidget.engine.values import Values
from kingswidget.words import Words, msg

T = TypeVar("T")

LONGEST_MATCH = 100
"""In rounds. House rules that are likely to take more get a warning."""
LONG_MATCH = msg(
    "A match to {points, plural, one {# point} other {# points}} will take a very long time. "
    "Expect more than {rounds} rounds.",
    rounds=LONGEST_MATCH,
)


class Remark(NamedTuple):
    """An error or a warning about house rules, and the fields at whose questions the form shows it."""

    text: Words
    fields: tuple[str, ...]


class FormSection(NamedTuple):
    """A part of the form."""

    place: int
    title: Words


def headings(*titles: Words) -> list[FormSection]:
    """A game's headings, in the order of its form."""
    return [FormSection(place, title) for place, title in enumerate(titles)]


class ShortcutAnswer(NamedTuple):
    label: Words
    # The fields that it sets.
    sets: Mapping[str, object]


class Shortcut(NamedTuple):
    """A question that sets several fields with one tap."""

    id: str
    question: Words
    # By id.
    answers: Mapping[str, ShortcutAnswer]


class HouseRule(NamedTuple):
    values: Values
    heading: FormSection
    question: Words
    # Under one heading the lowest is asked first, and equals are asked in the order of the fields.
    place: int
    # Its value by the name of each preset that does not take the default.
    presets: Mapping[str, object]
    # What a guest from another table may well expect. The referee says when one would change its answer.
    common: Sequence[object]
    # The id of the rule to show beside a question that is hard to check by itself.
    outcome: str
    # Another field, and the value of it under which this one has no effect.
    unless: tuple[str, object] | None
    # Another field, and the only value of it under which this one has an effect.
    only_if: tuple[str, object] | None


def house_rule(
    default: T,
    values: Values,
    heading: FormSection,
    question: Words,
    *,
    place: int = 0,
    presets: Mapping[str, object] | None = None,
    common: Sequence[object] = (),
    outcome: str = "",
    unless: tuple[str, object] | None = None,
    only_if: tuple[str, object] | None = None,
) -> T:
    """A field of a rule set."""
    declared = HouseRule(values, heading, question, place, presets or {}, common, outcome, unless, only_if)
    return field(default=default, metadata={"house_rule": declared})


def declarations(kind: type[Any]) -> Mapping[str, HouseRule]:
    """A game's house rules by the names of their fields, from the class of its rule set."""
    return {each.name: each.metadata["house_rule"] for each in fields(kind)}


def preset_values(kind: type[Any], preset: str) -> dict[str, Any]:
    """The keywords that make a preset."""
    own = {name: rule.presets[preset] for name, rule in declarations(kind).items() if preset in rule.presets}
    return own | {"_preset": preset}
