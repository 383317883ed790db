"""House-rule values as people type them, in a form, a file or a link. All of it is in English notation."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from kingswidget.engine import nouns
from kingswidget.engine.errors import NOT_A_NUMBER, InputError, shown, unknown, whole_number
from kingswidget.engine.notation import Typed, TypedList, unclear
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.values import (
    YES_OR_NO,
    FieldName,
    HouseRuleError,
    Number,
    NumberList,
    OneOf,
    Sentences,
    Text,
    Values,
    Wording,
)
from kingswidget.words import Words, msg

R = TypeVar("R", bound=RuleSet)

USUAL = "usual"
"""How text spells None: the usual number for so many players."""

UNCLEAR_COMMAS = Wording(
    msg("In {name}, the commas of {given} could part numbers or mark thousands. Write it like this: 500, 1500"),
    msg("The commas in {typed} could part numbers or mark thousands. Type it like this: 500, 1500"),
)

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NO_NUMBER = ("none", "no_limit", "unlimited")
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}|[1-9][0-9]{0,2}([,\s][0-9]{3}){1,5})")
# The minus sign, and the full-width forms of Chinese and Japanese keyboards. NFKC would make 52 of 5², too.
_AS_ASCII = {ord("−"): "-"} | {0xFEE0 + ord(sign): sign for sign in "0123456789+-,"}
# Nobody means two numbers by 1,500 or by 15,000.
_THOUSANDS = re.compile(r"[-+−]?([1-9],[0-9]{3}|[0-9]{1,3},0[0-9]{2})")


def as_word(text: str) -> str:
    """Lower case, with one underscore for any spaces or hyphens."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def as_text(value: object, between: str = ", ") -> str:
    """A field's value, as `with_typed` reads it."""
    if isinstance(value, tuple):
        return between.join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return USUAL if value is None else str(value)


def field_text(rules: RuleSet, name: str, between: str = ", ") -> str:
    """`as_text` of a field, which may have a word of its own for None."""
    value, values = getattr(rules, name), declared_values(rules, name)
    if isinstance(values, Sentences):
        return "\n".join(value)
    return (
        values.without.word
        if value is None and isinstance(values, Number) and values.without
        else as_text(value, between)
    )


def read_number(text: str) -> int | str:
    """A number such as 25 or 5,000. Other text comes back as it is, for the caller to refuse in its own words."""
    digits = text.strip().translate(_AS_ASCII)
    return int(re.sub(r"[,\s]", "", digits)) if _NUMBER.fullmatch(digits) else text


def typed_number(name: Words, value: object, low: int, high: int) -> int:
    """`whole_number`, of a number or of a field's text."""
    number = read_number(value) if isinstance(value, str) else value
    if isinstance(number, str):
        refusal = NOT_A_NUMBER(name=name, low=low, high=high, given=Typed.of(shown(number)))
        raise InputError(unclear(number) or refusal)
    return whole_number(name, number, low, high)


def declared_values(rules: RuleSet, name: str) -> Values:
    known = house_rules(rules)
    if name not in known:
        raise unknown(nouns.HOUSE_RULE, name, known)
    return known[name].values


def with_typed(rules: R, typed: Mapping[str, object]) -> R:
    """The rules with some fields changed. The rule set itself judges what the text is taken to mean."""
    return replace(rules, **{name: read_value(rules, name, value) for name, value in typed.items()})


def read_value(rules: RuleSet, name: str, value: object) -> Any:
    """What is meant by something typed for a field. It may not be a value that the field allows."""
    values = declared_values(rules, name)
    if isinstance(values, NumberList):
        return _read_list(name, values, value)
    if not isinstance(value, str) or isinstance(values, Sentences | Text):
        return value
    word = as_word(value)
    if isinstance(values, OneOf) and values.labels.keys() == YES_OR_NO.labels.keys():
        return _FLAGS.get(word, value)
    if word == USUAL and isinstance(values, Number) and values.usual:
        return None
    if isinstance(values, Number) and values.without and word in (values.without.word, *_NO_NUMBER):
        return None
    return word if word.replace("_", "").isalpha() else read_number(value)


def _read_list(name: str, values: NumberList, value: object) -> object:
    if isinstance(value, list):
        return [read_number(item) if isinstance(item, str) else item for item in value]
    if not isinstance(value, str):
        return [value]
    runs = [run for part in re.findall(r"[^\s;/\[\]]+", value) if (run := part.strip(","))]
    return [number for run in runs for number in _read_run(name, values, run, alone=len(runs) == 1)]


def _read_run(name: str, values: NumberList, run: str, *, alone: bool) -> list[int | str]:
    """Numbers with no space among them. A comma groups thousands in "1,500", and parts the numbers in "50,100,150"."""
    whole, pieces = read_number(run), [piece for piece in run.split(",") if piece]
    if len(pieces) == 1:
        return [whole]
    fits = values.allows(whole)
    thousands = [pair for pair in pairwise(pieces) if _THOUSANDS.fullmatch(",".join(pair))]
    if isinstance(whole, int) and thousands and (fits or len(pieces) == 2):
        return [whole]
    # A list of totals may hold 12,500. But 500,750 is as likely to be two of them, unless spaces part the others.
    if fits and (len(pieces[0]) < 3 or not alone):
        return [whole]
    if fits or any(tail[0] == "0" or values.allows(read_number(head + tail)) for head, tail in thousands):
        raise HouseRuleError(UNCLEAR_COMMAS, name=FieldName(name), given=shown(run), typed=TypedList.of(shown(run)))
    return [read_number(piece) for piece in pieces]
