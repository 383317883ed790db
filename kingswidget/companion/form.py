"""The house-rules form: a plain question for each field of a rule set, and what is wrong with the answers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kingswidget.companion.parts import Field
from kingswidget.engine.definition import definition_of
from kingswidget.engine.house_rules import Remark, Shortcut
from kingswidget.engine.notation import unclear
from kingswidget.engine.presets import is_usual, preset_of
from kingswidget.engine.rules import RuleSet, house_rules, number_in_force, rules_by_id, words_of
from kingswidget.engine.typed import USUAL, as_text, declared_values, field_text, read_value, with_typed
from kingswidget.engine.values import HouseRuleError, Number, NumberList, OneOf, Sentences, Text
from kingswidget.words import Words, msg, sentences

THE_USUAL = msg("Let the number of players decide")
CAUTIONED = msg("Check these house rules.")


class Judged(NamedTuple):
    # These rules have every answer that is not at fault. While there are errors, they serve only to lay out the form.
    rules: RuleSet
    errors: list[Remark]


def form(rules: RuleSet) -> tuple[Field, ...]:
    """Every field, in order. Those under one heading come together."""
    declared = house_rules(rules)
    names = sorted(declared, key=lambda name: (declared[name].heading.place, declared[name].place))
    return tuple(field_of(rules, name) for name in names)


def field_of(rules: RuleSet, name: str) -> Field:
    declared = house_rules(rules)[name]
    values, value = declared.values, field_text(rules, name)
    outcome = words_of(rules_by_id(rules)[declared.outcome]) if declared.outcome else ""
    matters = not declared.unless or getattr(rules, declared.unless[0]) != declared.unless[1]
    matters &= not declared.only_if or getattr(rules, declared.only_if[0]) == declared.only_if[1]
    field = Field(
        name, declared.heading.title, declared.question, "numbers", value, {}, outcome=outcome, matters=matters
    )
    if isinstance(values, NumberList):
        return field
    if isinstance(values, Sentences | Text):
        return field._replace(kind="sentences")
    choices = _choices(values)
    if isinstance(values, Number) and not values.offered:
        return field._replace(kind="number", choices=choices, number=number_in_force(rules, name), step=values.step)
    # A file may set a number that the form does not offer.
    return field._replace(kind="choice", choices=choices | {value: choices.get(value, value)})


def without_idle_answers(rules: RuleSet) -> RuleSet:
    """Put back the usual value of each field that the form hides, because another answer leaves it with no effect."""
    usual = preset_of(rules).rules()
    return replace(rules, **{each.name: getattr(usual, each.name) for each in form(rules) if not each.matters})


def chosen(shortcut: Shortcut, rules: RuleSet) -> str:
    """Return the id of the shortcut's answer that matches these rules, if one does."""
    fits = (id for id, (_, sets) in shortcut.answers.items() if all(getattr(rules, it) == sets[it] for it in sets))
    return next(fits, "")


def _choices(values: Number | OneOf) -> dict[str, Words]:
    if isinstance(values, OneOf):
        return {as_text(value): label for value, label in values.labels.items()}
    usual = {USUAL: THE_USUAL} if values.usual else {}
    without = {values.without.word: values.without.label} if values.without else {}
    return {**usual, **{str(number): str(number) for number in values.offered}, **values.words, **without}


def cautions(rules: RuleSet) -> tuple[Remark, ...]:
    """Warnings of rules that can be used, but under which a round or a match cannot go as it should."""
    return () if is_usual(rules) else _cautions(rules, rules.preset)


def cautioned(rules: RuleSet) -> Words:
    """The warnings in one piece, for rules that arrive in a file or a link. Empty if there are none."""
    said = [caution.text for caution in cautions(rules)]
    return sentences(CAUTIONED, *said) if said else ""


# This is cached because the form calls it at every keystroke. The preset is in the key because rule sets of different
# presets can compare equal.
@lru_cache(maxsize=16)
def _cautions(rules: RuleSet, _preset: str) -> tuple[Remark, ...]:
    return tuple(definition_of(rules).cautions(rules))


def stepped(rules: RuleSet, name: str, typed: str, way: int) -> str:
    """Return the field's text after a tap on plus (`way` is 1) or minus (-1). With 0, just write it as a plain number.

    Text that is not a number is returned unchanged, so its error stays on show.
    """
    values = declared_values(rules, name)
    number = read_value(rules, name, typed) if typed.strip() else None
    if not isinstance(values, Number) or isinstance(number, str):
        return typed
    if number is None and values.without:
        return str(values.without.start)
    start = number_in_force(rules, name) if number is None else number
    return str(min(max(start + values.step * way, values.low), values.high))


def judge(base: RuleSet, answers: Mapping[str, str]) -> Judged:
    """Apply the answers to a rule set, and find every error. The order of the answers makes no difference."""
    sound: dict[str, str] = {}
    errors = []
    for name in filter(answers.__contains__, house_rules(base)):
        try:
            declared_values(base, name).checked(name, read_value(base, name, answers[name]))
            sound[name] = answers[name]
        except HouseRuleError as error:
            is_number = isinstance(declared_values(base, name), Number | NumberList)
            errors.append(Remark((is_number and unclear(answers[name])) or error.in_form, (name,)))
    unread = answers.keys() - sound.keys()
    try:
        return Judged(with_typed(base, sound), errors)
    except HouseRuleError as error:
        # Hide clashes that involve an unreadable answer. They would quote the field's old value, not the one on show.
        clashes = [clash for clash in (error, *error.others) if unread.isdisjoint(clash.fields)]
    errors += [Remark(clash.in_form, _at_fault(base, sound, clash)) for clash in clashes]
    return Judged(_without_clashes(base, sound), errors)


def _at_fault(base: RuleSet, answers: Mapping[str, str], clash: HouseRuleError) -> tuple[str, ...]:
    """Return the fields to mark for a clash: those that its cure would change, and any that the family changed."""
    usual = preset_of(base).rules()
    return tuple(
        name
        for name in clash.fields
        if name in clash.named
        or (read_value(base, name, answers[name]) if name in answers else getattr(base, name)) != getattr(usual, name)
    )


def _without_clashes(base: RuleSet, answers: Mapping[str, str]) -> RuleSet:
    try:
        return with_typed(base, answers)
    except HouseRuleError as error:
        # The base rules are valid, so one of the answers caused the error.
        culprit = next(name for name in (*error.fields, *answers) if name in answers)
        return _without_clashes(base, {name: typed for name, typed in answers.items() if name != culprit})
