"""The words in a teacher's lesson. Whatever they hold, they stay text."""

import re

from kingswidget.engine.errors import InputError, native, shown
from kingswidget.engine.typed import read_number
from kingswidget.teaching.words import NO, YES

LONGEST_TITLE = 120
LONGEST_TEXT = 2_000
MOST_ITEMS = 300

NOT_TEXT = "{key} must be text in quotes, not {given}."
TOO_LONG = "{key} has {length:,} characters, and the limit is {limit:,}. Shorten it."
TOO_MANY = f"{{key}} has over {MOST_ITEMS} entries. Shorten it."
# These characters are not safe in a page or a TOML file.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


def read_text(key: str, value: object, limit: int = LONGEST_TEXT) -> str:
    """Read a value as text, even if TOML took it for a number or a boolean because it had no quotes."""
    if isinstance(value := native(value), bool):
        return YES if value else NO
    if not isinstance(value, str | int | float):
        raise InputError(NOT_TEXT.format(key=key, given=shown(value)))
    text = _UNPRINTABLE.sub("", value if isinstance(value, str) else shown(value)).strip()
    if len(text) > limit:
        raise InputError(TOO_LONG.format(key=key, length=len(text), limit=limit))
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
        raise InputError(TOO_MANY.format(key=key))
    return [part.strip() for item in items for part in re.split("[;\n]", read_text(key, item)) if part.strip()]
