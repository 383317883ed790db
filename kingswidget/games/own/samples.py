"""Whether a `CardGame` can be sampled. A sample is made from what a seat sees, so it cannot know a secret value."""

import json
from collections.abc import Iterator
from dis import get_instructions
from functools import lru_cache
from types import CodeType
from typing import Any

from kingswidget.games.own import mistakes
from kingswidget.games.own.calls import any_deal
from kingswidget.games.own.working_copy import TABLE
from kingswidget.words import listed


def _assigned_in(code: CodeType) -> Iterator[str]:
    for instruction in get_instructions(code):
        if instruction.opname == "STORE_ATTR":
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _assigned_in(instruction.argval)


@lru_cache(maxsize=64)
def why_no_sample(rules: Any) -> str:
    """It goes by the class alone, since which values a game in play has set or changed may tell of hidden cards."""
    names = set(json.loads(any_deal(rules).secret or "{}"))
    for kind in type(rules).__mro__:
        if not kind.__module__.startswith("kingswidget."):
            methods = [each for each in vars(kind).values() if hasattr(each, "__code__")]
            names.update(name for method in methods for name in _assigned_in(method.__code__))
    if not (secret := sorted(names - {*TABLE, "hand", *rules.public})):
        return ""
    values, public = listed(f"self.{name}" for name in secret), json.dumps([*rules.public, *secret], ensure_ascii=False)
    return mistakes.NO_SAMPLE.format(game=type(rules).__name__, values=values, public=public)
