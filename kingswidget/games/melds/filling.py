"""Gives a sentence from a table just the parts that it names, so that no other fact is worked out or carried."""

import re
from collections.abc import Callable
from functools import cache

from kingswidget.words import Message

Facts = dict[str, Callable[[], object]]
"""How to work out each part that a sentence might name."""


def filled(sentence: Message, facts: Facts) -> Message:
    return sentence(**{name: facts[name]() for name in _named_in(sentence.english) if name in facts})


@cache
def _named_in(english: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"\{(\w+)[,}]", english)))
