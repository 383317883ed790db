"""The house-rules form: a plain question for each field of a rule set."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import NamedTuple, TypeVar

from kingswidget.companion.companion import companion_of
from kingswidget.companion.parts import Field
from kingswidget.companion.typed import USUAL, as_text, read_field
from kingswidget.engine.errors import InputError, unknown
from kingswidget.engine.rules import RuleSet

R = TypeVar("R", bound=RuleSet)

YES_OR_NO = {"yes": "Yes", "no": "No"}
THE_USUAL = "Let the number of players decide"


class Section(NamedTuple):
    """Makes the questions under one heading."""

    rules: RuleSet
    heading: str

    def choice(self, name: str, question: str, choices: Mapping[str, str] = YES_OR_NO) -> Field:
        value = as_text(getattr(self.rules, name))
        # A file may set a number that the form does not offer.
        return Field(name, self.heading, question, "choice", value, {**choices, value: choices.get(value, value)})

    def number(self, name: str, question: str, step: int = 1, *, in_force: int | None = None) -> Field:
        """`in_force` is for a field that may be left to the usual number."""
        value = getattr(self.rules, name)
        choices = {} if in_force is None else {USUAL: THE_USUAL}
        return Field(name, self.heading, question, "number", as_text(value), choices, in_force or value, step)

    def numbers(self, name: str, question: str, outcome: str = "") -> Field:
        return Field(name, self.heading, question, "numbers", as_text(getattr(self.rules, name)), {}, outcome=outcome)


def numerals(*numbers: int) -> dict[str, str]:
    """Choices that are their own labels."""
    return {str(number): str(number) for number in numbers}


def form(rules: RuleSet) -> tuple[Field, ...]:
    """Every field, in order. Those under one heading come together."""
    return tuple(companion_of(rules).form(rules))


def with_answers(rules: R, answers: Mapping[str, str]) -> R:
    """Several answers at once, for fields that are right only together, such as two lists that must match."""
    known = asdict(rules)
    for field in answers.keys() - known.keys():
        raise unknown("house rule", field, known)
    try:
        return replace(rules, **{field: read_field(rules, field, typed) for field, typed in answers.items()})
    except InputError as error:
        # Somebody filling in a form has never seen a name such as hand_size.
        reason = re.sub(r"\w+", lambda word: word[0].replace("_", " ") if word[0] in known else word[0], str(error))
        raise InputError(reason[0].upper() + reason[1:]) from None
