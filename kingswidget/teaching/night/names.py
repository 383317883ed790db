"""People's names, as typed for a score pad or a party."""

from collections.abc import Sequence
from unicodedata import category

from kingswidget.engine.errors import InputError, list_of, shown
from kingswidget.engine.words import count

LONGEST_NAME = 40


def read_names(names: object, stand_ins: Sequence[str]) -> tuple[str, ...]:
    """One name for each stand-in, which serves where a name is blank or the list runs out."""
    given = list_of("names", names)
    if len(given) > len(stand_ins):
        raise InputError(f"There are {len(given):,} names for {count(len(stand_ins), 'player')}. Take some out.")
    return (*(_read_name(name) or stand_ins[place] for place, name in enumerate(given)), *stand_ins[len(given) :])


def _read_name(typed: object) -> str:
    name = " ".join(typed.split()) if isinstance(typed, str) else None
    if name is None or any(category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"A name must be plain text, not {shown(typed)}. Type it again.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have up to {LONGEST_NAME} characters. Shorten {shown(name)}.")
    return name
