"""Who plays: people's names as they are typed, and the levels of the computer."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import category

from kingswidget.engine.errors import InputError, keyed, list_of, one_of, shown
from kingswidget.engine.words import count

LONGEST_NAME = 40
LEVELS = ("easy", "normal", "expert")
"""Every game has a bot of each level."""


class Player(NamedTuple):
    """One seat of a saved game. A person has no `level`, and one who gave no name has none."""

    name: str = ""
    level: str | None = None


def read_player(written: object) -> Player:
    given = keyed("player", written, Player._fields)
    level = given.get("level")
    return Player(read_name(given.get("name", "")), None if level is None else one_of("level", level, LEVELS))


def read_names(names: object, stand_ins: Sequence[str]) -> tuple[str, ...]:
    """One name for each stand-in, which serves where a name is blank or the list runs out."""
    given = list_of("names", names)
    if len(given) > len(stand_ins):
        raise InputError(f"There are {len(given):,} names for {count(len(stand_ins), 'player')}. Take some out.")
    return (*(read_name(name) or stand_ins[place] for place, name in enumerate(given)), *stand_ins[len(given) :])


def read_name(typed: object) -> str:
    name = " ".join(typed.split()) if isinstance(typed, str) else None
    if name is None or any(category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"A name must be plain text, not {shown(typed)}. Type it again.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have up to {LONGEST_NAME} characters. Shorten {shown(name)}.")
    return name
