"""Rows of words in alphabetical order, which is not known until somebody reads them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any
from unicodedata import normalize

from kingswidget.words import Language, Message, Words

# The tilde is not among these, since ñ is a letter of its own.
_ACCENTS = re.compile("[\u0300-\u0302\u0304-\u036f]")


class _Cell(Message):
    __slots__ = ()
    parts: dict[str, Any]

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        def letters(row: Sequence[Words]) -> str:
            return _ACCENTS.sub("", normalize("NFD", language.say(row[0]).casefold()))

        row = sorted(self.parts["rows"], key=letters)[self.parts["row"]]
        return language.draw(row[self.parts["column"]], form, capital)


def alphabetical(rows: Iterable[Sequence[Words]]) -> list[list[Words]]:
    """Each reader finds the rows in the order of their first cells. All must be of one length."""
    every = tuple(map(tuple, rows))
    return [
        [_Cell("", "", {"rows": every, "row": row, "column": column}) for column in range(len(cells))]
        for row, cells in enumerate(every)
    ]
