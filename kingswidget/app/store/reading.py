"""Stored JSON, as the dataclass that it was written from. Only a visitor who has stored something needs cattrs."""

from functools import lru_cache
from typing import TypeVar

from cattrs import BaseConverter
from cattrs.errors import BaseValidationError, StructureHandlerNotFoundError

from kingswidget.companion.rule_files import rules_from_text
from kingswidget.engine.rules import RuleSet

T = TypeVar("T")


def _exactly(value: object, kind: type[T]) -> T:
    # Compare the exact type, because `isinstance` counts True as an int.
    if not isinstance(value, kind) or type(value) is not kind:
        raise TypeError(f"not {kind.__name__}")
    return value


# This is cached because hundreds of saved games may have the same rules.
_rules_from_text = lru_cache(maxsize=64)(rules_from_text)
# `BaseConverter` generates no code, so it slows start-up the least.
_CONVERTER = BaseConverter()
for _kind in (bool, int, str):
    _CONVERTER.register_structure_hook(_kind, _exactly)
_CONVERTER.register_structure_hook(RuleSet, lambda text, _: _rules_from_text(_exactly(text, str)))


def structure(value: object, kind: type[T]) -> T:
    try:
        return _CONVERTER.structure(value, kind)
    except (BaseValidationError, StructureHandlerNotFoundError) as error:
        raise ValueError(str(error)) from error
