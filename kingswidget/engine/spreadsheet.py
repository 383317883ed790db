"""CSV that a spreadsheet opens rightly."""

import csv
from collections.abc import Iterable
from io import StringIO

from kingswidget.words import Language, Message

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def csv_bytes(rows: Iterable[Iterable[object]], language: Language, decimal: str = "") -> bytes:
    """A cell is a whole number, text or a message.

    `decimal` is the decimal mark on the reader's computer, if that is known. One language may have either: Spanish has
    the comma in Spain and the point in Mexico.
    """
    text = StringIO()
    # Where the comma marks decimals, spreadsheets expect semicolons between the columns.
    delimiter = ";" if (decimal or language.facts.decimal) == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_no_formula(language.say(it) if isinstance(it, Message) else it) for it in row] for row in rows)
    # Without the byte-order mark, Excel garbles a name such as Zoë.
    return text.getvalue().encode("utf-8-sig")


def _no_formula(cell: object) -> object:
    """A spreadsheet would run a name such as =1+1. The apostrophe keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
