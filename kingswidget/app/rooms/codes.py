"""A room's code: eight consonants, so that it spells no word and has no letter that looks like a digit."""

import re
import secrets
from unicodedata import normalize
from urllib.parse import unquote

from kingswidget.engine.errors import InputError
from kingswidget.words import msg

LETTERS, LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 8
NO_CODE = msg("Type the room's code first. Whoever opened the room has it on their screen.")
WRONG_LENGTH = msg("A code has {length} letters, and this has {given}. Check it with whoever opened the room.")
WRONG_LETTER = msg("A code has no digits, no vowels and no Y, so {letter} cannot be right. Check that one.")


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def spelled(code: str) -> str:
    """The code with a dash in the middle, which makes it easier to read out."""
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """Read a code typed in any case and with any dashes or spaces, or take it from the room's whole link."""
    last_part = re.split("[?#]", unquote(typed).rpartition("room/")[2])[0]
    code = "".join(filter(str.isalnum, normalize("NFKC", last_part).upper()))
    if not code:
        raise InputError(NO_CODE)
    if len(code) != LENGTH:
        raise InputError(WRONG_LENGTH(length=LENGTH, given=len(code)))
    if strays := [letter for letter in code if letter not in LETTERS]:
        raise InputError(WRONG_LETTER(letter=repr(strays[0])))
    return code
