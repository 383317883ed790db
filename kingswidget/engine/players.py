"""Who plays: people's names as they are typed, and the levels of the computer."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar
from unicodedata import category, normalize

from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, keyed, list_of, one_of, shown
from kingswidget.words import Message, Words, joined, msg

TOO_MANY = msg("There are {names} names for {players, plural, one {# player} other {# players}}. Take some out.")
NOT_PLAIN = msg("A name must be plain text, not {given}. Type it again.")
TOO_LONG = msg("A name can have up to {most} characters. Shorten {given}.")

LONGEST_NAME = 40
LEVELS = ("easy", "normal", "expert")
"""The weakest first. A level that a game lacks plays as the nearest that it has."""
# Fillers, a blank Braille cell and variation selectors. They draw nothing, though they are not format characters.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\ufffc\U0001d159\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters which, as capitals at least, are drawn as Latin ones.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")
# These would draw the letters in another order.
_TURNING = re.compile("[\u202a-\u202e\u2066-\u2069]")

Name = TypeVar("Name", str, Words)


class Player(NamedTuple):
    """One seat of a saved game. A person has no `level`, and one who gave no name has none."""

    name: str = ""
    level: str | None = None


def read_player(written: object) -> Player:
    given = keyed(nouns.PLAYER, written, Player._fields)
    level = given.get("level")
    return Player(read_name(given.get("name", "")), None if level is None else one_of("level", level, LEVELS))


def read_names(names: object, players: int) -> tuple[str, ...]:
    """One name for each player. It is blank where none was given, so that no stand-in is ever stored."""
    given = list_of("names", names)
    if len(given) > players:
        raise InputError(TOO_MANY(names=len(given), players=players))
    return (*map(read_name, given), *[""] * (players - len(given)))


def read_name(typed: object) -> str:
    name = " ".join(_TURNING.sub("", typed).split()) if isinstance(typed, str) else None
    if name is None or any(category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(NOT_PLAIN(given=shown(typed)))
    if len(name) > LONGEST_NAME:
        raise InputError(TOO_LONG(most=LONGEST_NAME, given=shown(name)))
    return name if any(category(letter)[0] != "M" for letter in as_heard(name)) else ""


# A class board compares each of its 200 names many times.
@lru_cache(maxsize=512)
def as_heard(name: str) -> str:
    """Case, spaces, look-alike letters, those that draw nothing and the way an accent was typed make no other name."""
    letters = _UNSEEN.sub("", normalize("NFKC", name)).casefold().translate(_LOOK_ALIKES)
    return "".join(letter for letter in letters if not letter.isspace() and category(letter) != "Cf")


def _identity(name: Words) -> Words:
    """A stand-in of ours reads differently in each language, so it is the same only as itself."""
    return name if isinstance(name, Message) else as_heard(name)


def namesakes(names: Sequence[Name]) -> list[Name]:
    """Each name that several have, as it was first spelt."""
    copies = Counter(map(_identity, names))
    return [name for name in names if copies.pop(_identity(name), 0) > 1]


def _numbered(name: Name, number: int) -> Name:
    if isinstance(name, Message):
        return joined(" ", [name, f"({number})"])
    return f"{name} ({number})"


def told_apart(names: Sequence[Name]) -> list[Name]:
    """Those with one name are numbered, in order."""
    numbers = {_identity(name): itertools.count(1) for name in namesakes(names)}
    taken, told = set(map(_identity, names)), list(names)
    for place, name in enumerate(names):
        while _identity(name) in numbers and _identity(told[place]) in taken:
            told[place] = _numbered(name, next(numbers[_identity(name)]))
    return told
