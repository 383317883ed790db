"""Bad input, and the small readers that refuse it by name."""

import reprlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

LARGEST_NUMBER = 1_000_000

T = TypeVar("T")


class InputError(ValueError):
    """Something typed, passed or loaded cannot be used. The message names the cause and the cure."""


def shown(value: object) -> str:
    """A value as a message quotes it, cut short if it is long."""
    return reprlib.repr(value)


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Words as a sentence lists them: "a, b and c"."""
    *first, last = map(str, words)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def unknown(what: str, given: object, known: Collection[str]) -> InputError:
    """The error for a name that is not among the known ones, offering the nearest."""
    near = get_close_matches(str(given)[:100], known, n=1)
    cure = f"Did you mean {near[0]!r}?" if near else f"Use {listed(known, 'or')}."
    return InputError(f"There is no {what} called {shown(given)}. {cure}")


def whole_number(name: str, value: object, low: int, high: int = LARGEST_NUMBER) -> int:
    if type(value) is not int or not low <= value <= high:
        raise InputError(f"{name} must be a whole number from {low:,} to {high:,}, not {shown(value)}.")
    return value


def one_of(name: str, value: object, choices: Sequence[T]) -> T:
    """The choice that `value` names. Letter case and outer spaces do not matter."""
    wanted = value.strip().lower() if isinstance(value, str) else value
    for choice in choices:
        if type(choice) is type(wanted) and choice == wanted:
            return choice
    raise InputError(f"{name} must be {listed(map(repr, choices), 'or')}, not {shown(value)}.")


def list_of(name: str, value: object, length: int | None = None, each: str = "player") -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise InputError(f"{name} must be a list, not {shown(value)}.")
    if length is not None and len(value) != length:
        raise InputError(f"{name} needs one entry for each {each}: {length}, not {len(value)}.")
    return value


def keyed(name: str, value: object, known: Collection[str]) -> Mapping[str, Any]:
    """`value` as a mapping that has only known keys."""
    if not isinstance(value, Mapping):
        raise InputError(f"A {name} must be a set of keys and values, not {shown(value)}.")
    for key in value:
        if key not in known:
            raise unknown(f"{name} key", key, known)
    return value
