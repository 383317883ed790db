"""The words in a teacher's lesson. Whatever they hold, they stay text."""

import re

from kingswidget.engine.errors import InputError, native, shown
from kingswidget.engine.typed import read_number
from kingswidget.words import msg

LONGEST_TITLE = 120
LONGEST_TEXT = 2_000
MOST_ITEMS = 300

NOT_TEXT = msg("{key} must be text in quotes, not {given}.")
TOO_LONG = msg("{key} has {length} characters, and the limit is {limit}. Shorten it.")
TOO_MANY = msg("{key} has over {most} entries. Shorten it.", most=MOST_ITEMS)
# These characters are not safe in a page or a TOML file.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


class Truth(str):
    """TOML's true or false, as the text that means the same in a file. A pupil reads it in their own language."""

    __slots__ = ()


# These two are part of the file format. Results are filed under a digest of a question's answer, so they never change.
TRUE, FALSE = Truth("Yes"), Truth("No")


def read_text(key: str, value: object, limit: int = LONGEST_TEXT) -> str:
    """Read a value as text, even if TOML took it for a number or a boolean because it had no quotes."""
    if isinstance(value := native(value), bool):
        return TRUE if value else FALSE
    if not isinstance(value, str | int | float):
        raise InputError(NOT_TEXT(key=key, given=shown(value)))
    text = _UNPRINTABLE.sub("", value if isinstance(value, str) else shown(value)).strip()
    if len(text) > limit:
        raise InputError(TOO_LONG(key=key, length=len(text), limit=limit))
    return text


def as_number(value: object) -> object:
    """A number that was typed in quotes is a number too."""
    return read_number(value) if isinstance(value, str) else value


def read_title(key: str, value: object) -> str:
    return " ".join(read_text(key, value, LONGEST_TITLE).split())


def read_texts(key: str, value: object) -> list[str]:
    """Moves or goals: a list, or one text with semicolons or line ends between them."""
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > MOST_ITEMS:
        raise InputError(TOO_MANY(key=key))
    return [part.strip() for item in items for part in re.split("[;\n]", read_text(key, item)) if part.strip()]
