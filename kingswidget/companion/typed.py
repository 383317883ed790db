"""House-rule values as people type them, in a form, a file or a link."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from kingswidget.engine.errors import unknown
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.values import YES_OR_NO, Number, NumberList, Values

R = TypeVar("R", bound=RuleSet)

USUAL = "usual"
"""How text spells None: the usual number for so many players."""

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}|[1-9][0-9]{0,2}([,\s][0-9]{3}){1,5})")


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


def read_number(text: str) -> int | str:
    """A number such as 25 or 5,000. Other text comes back as it is, for the caller to refuse in its own words."""
    digits = text.strip().replace("−", "-")
    return int(re.sub(r"[,\s]", "", digits)) if _NUMBER.fullmatch(digits) else text


def declared_values(rules: RuleSet, name: str) -> Values:
    known = house_rules(rules)
    if name not in known:
        raise unknown("house rule", name, known)
    return known[name].values


def with_typed(rules: R, typed: Mapping[str, object]) -> R:
    """The rules with some fields changed. The rule set itself judges what the text is taken to mean."""
    return replace(rules, **{name: _read(declared_values(rules, name), value) for name, value in typed.items()})


def _read(values: Values, value: object) -> Any:
    if isinstance(values, NumberList):
        return _read_list(value)
    if not isinstance(value, str):
        return value
    word = as_word(value)
    if values is YES_OR_NO:
        return _FLAGS.get(word, value)
    if word == USUAL and isinstance(values, Number) and values.usual:
        return None
    return word if word.replace("_", "").isalpha() else read_number(value)


def _read_list(value: object) -> object:
    if isinstance(value, list):
        return [read_number(item) if isinstance(item, str) else item for item in value]
    if not isinstance(value, str):
        return [value]
    numbers: list[int | str] = []
    for part in re.findall(r"[^\s;/\[\]]+", value):
        # A comma groups thousands in "1,500", and parts the numbers in "50,90,120".
        number = read_number(part.strip(","))
        pieces = [piece for piece in part.split(",") if piece]
        if isinstance(number, int) or any(re.match(r"0\d", piece) for piece in pieces):
            numbers.append(number)
        else:
            numbers += map(read_number, pieces)
    return numbers
