"""House-rule values as people type them, in a form, a file or a link."""

import re
from dataclasses import fields
from types import NoneType
from typing import Any, get_args, get_origin

from kingswidget.engine.rules import RuleSet

USUAL = "usual"
"""How text spells None: the usual number for so many players."""

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}|[1-9][0-9]{0,2}([,\s][0-9]{3}){1,5})")


def as_word(text: str) -> str:
    """Lower case, with one underscore for any spaces or hyphens."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def as_text(value: object, between: str = ", ") -> str:
    """A field's value, as `read_field` reads it."""
    if isinstance(value, tuple):
        return between.join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return USUAL if value is None else str(value)


def read_number(text: str) -> int | str:
    """A number such as 25 or 5,000. Other text comes back as it is, for the caller to refuse in its own words."""
    digits = text.strip().replace("−", "-")
    return int(re.sub(r"[,\s]", "", digits)) if _NUMBER.fullmatch(digits) else text


def read_field(rules: RuleSet, name: str, value: object) -> Any:
    """What typed text means for a field. The rule set itself judges the result."""
    kind = next(field.type for field in fields(rules) if field.name == name)
    if get_origin(kind) is tuple:
        return _read_list(value)
    if not isinstance(value, str):
        return value
    word = as_word(value)
    if kind is bool:
        return _FLAGS.get(word, value)
    if word == USUAL and NoneType in get_args(kind):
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
