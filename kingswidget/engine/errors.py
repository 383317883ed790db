"""Bad input, and the small readers that refuse it by name."""

import re
import reprlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeGuard, TypeVar

from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import Message, Words, joined, listed, msg

with on_first_use(globals()):
    from difflib import SequenceMatcher, get_close_matches

LARGEST_NUMBER = 1_000_000
_NEAR = 0.65

TOO_LONG_TO_SHOW = "such a long number"
NOT_A_NUMBER = msg("{name} must be a whole number from {low} to {high}, not {given}.")
NOT_A_CHOICE = msg("{name} must be {choices}, not {given}.")
NOT_A_LIST = msg("{name} must be a list, not {given}.")
WRONG_LENGTH = msg(
    "{name} needs one entry for each {each, select, seat {seat} side {side} other {player}}: {length}, not {given}."
)
NOT_KEYED = msg("A {name} must be a set of keys and values, not {given}.")
NO_SUCH = msg("There is no {what} called {given}.")
NO_SUCH_KEY = msg("There is no {name} key called {given}.")

Each = Literal["player", "seat", "side"]
T = TypeVar("T")


class InputError(ValueError):
    """Something typed, passed or loaded cannot be used. The message names the cause and the cure."""

    @property
    def words(self) -> Words:
        """For a page to show. An error that only a programmer meets has plain English text."""
        return self.args[0] if isinstance(self.args[0], Words) else str(self)


class GameCodeError(InputError):
    """A mistake in the class of a user's own game. It is the fault of neither the move nor the bot that made it."""


class ClassNeededError(InputError):
    """Stored work is for a user's own game, whose class is not defined or has changed. The work is not damaged."""


def shown(value: object) -> str:
    """A value as a message quotes it, cut short if it is long."""
    try:
        return reprlib.repr(value)
    except ValueError:
        # Python will not write out a number with thousands of digits.
        return TOO_LONG_TO_SHOW


def _is_slip(given: str, name: str) -> bool:
    """Words that they share do not count, or "cutting_bonus" would pass for "going_out_bonus"."""
    ours, theirs = re.split(r"[-_ ]", given), re.split(r"[-_ ]", name)
    typed = "".join(word for word in ours if word not in theirs)
    meant = "".join(word for word in theirs if word not in ours)
    return meant in typed or typed in meant or SequenceMatcher(None, typed, meant).ratio() >= _NEAR


def unknown(what: Words, given: object, known: Collection[str]) -> InputError:
    """The error for a name that is not among the known ones. `what` is a noun, such as those in `nouns`."""
    return _with_a_cure(NO_SUCH(what=what), given, known)


def _with_a_cure(refusal: Message, given: object, known: Collection[str]) -> InputError:
    """It offers a near miss, or else all the known names."""
    typed = given[:100] if isinstance(given, str) else ""
    near = [name for name in get_close_matches(typed, known) if _is_slip(typed, name)]
    cure = msg("Did you mean {name}?", name=repr(near[0])) if near else msg("Use {names}.", names=listed(known, "or"))
    return InputError(joined(" ", [refusal(given=shown(given)), cure]))


def native(value: object) -> object:
    """A NumPy or pandas number, array or column as Python's own. Anything else is left as it is."""
    return value.tolist() if hasattr(type(value), "tolist") else value  # type: ignore[attr-defined]


def is_within(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def whole_number(name: Words, value: object, low: int, high: int = LARGEST_NUMBER) -> int:
    if is_within(value, low, high) or is_within(value := native(value), low, high):
        return value
    raise InputError(NOT_A_NUMBER(name=name, low=low, high=high, given=shown(value)))


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else native(value)


def named_by(value: object, choices: Sequence[T]) -> Iterator[T]:
    """The choice that `value` names, if any. Letter case and outer spaces do not matter."""
    wanted = _folded(value)
    return (choice for choice in choices if type(choice) is type(wanted) and _folded(choice) == wanted)


def one_of(name: Words, value: object, choices: Sequence[T]) -> T:
    for choice in named_by(value, choices):
        return choice
    raise InputError(NOT_A_CHOICE(name=name, choices=listed(map(repr, choices), "or"), given=shown(value)))


def list_of(name: Words, value: object, length: int | None = None, each: Each = "player") -> Sequence[Any]:
    if not isinstance(value := native(value), list | tuple):
        raise InputError(NOT_A_LIST(name=name, given=shown(value)))
    if length is not None and len(value) != length:
        raise InputError(WRONG_LENGTH(name=name, each=each, length=length, given=len(value)))
    return value


def keyed(name: Words, value: object, known: Collection[str]) -> Mapping[str, Any]:
    """`value` as a mapping that has only known keys. `name` is a noun, or its own key in a file."""
    if not isinstance(value, Mapping):
        raise InputError(NOT_KEYED(name=name, given=shown(value)))
    for key in value:
        if key not in known:
            raise _with_a_cure(NO_SUCH_KEY(name=name), key, known)
    return value
