"""Who plays: people's names as they are typed, and the levels of the computer."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

from kingswidget.engine.errors import InputError, keyed, list_of, one_of, shown
from kingswidget.engine.words import count

NAMESAKE = "{name} ({number})"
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
    name = " ".join(_TURNING.sub("", typed).split()) if isinstance(typed, str) else None
    if name is None or any(category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"A name must be plain text, not {shown(typed)}. Type it again.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have up to {LONGEST_NAME} characters. Shorten {shown(name)}.")
    return name if any(category(letter)[0] != "M" for letter in as_heard(name)) else ""


# A class board compares each of its 200 names many times.
@lru_cache(maxsize=512)
def as_heard(name: str) -> str:
    """Case, spaces, look-alike letters, those that draw nothing and the way an accent was typed make no other name."""
    letters = _UNSEEN.sub("", normalize("NFKC", name)).casefold().translate(_LOOK_ALIKES)
    return "".join(letter for letter in letters if not letter.isspace() and category(letter) != "Cf")


def namesakes(names: Sequence[str]) -> list[str]:
    """Each name that several have, as it was first spelt."""
    copies = Counter(map(as_heard, names))
    return [name for name in names if copies.pop(as_heard(name), 0) > 1]


def told_apart(names: Sequence[str]) -> list[str]:
    """Those with one name are numbered, in order."""
    numbers = {as_heard(name): itertools.count(1) for name in namesakes(names)}
    taken = set(map(as_heard, names))

    def numbered(name: str) -> str:
        tries = (NAMESAKE.format(name=name, number=number) for number in numbers[as_heard(name)])
        return next(each for each in tries if as_heard(each) not in taken)

    return [numbered(name) if as_heard(name) in numbers else name for name in names]
