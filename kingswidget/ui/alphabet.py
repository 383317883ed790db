"""Rows of words in alphabetical order, which is not known until somebody reads them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any
from unicodedata import normalize

from kingswidget.words import Language, Message, Words

# The tilde is not among these, since ñ is a letter of its own.
_ACCENTS = re.compile("[\u0300-\u0302\u0304-\u036f]")


class _Cell(Message):
    __slots__ = ()
    parts: dict[str, Any]

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        rows = self.parts["rows"]
        place = _order(tuple([language.say(row[0]) for row in rows]))[self.parts["row"]]
        return language.draw(rows[place][self.parts["column"]], form, capital)


# Every cell asks for the same order.
@lru_cache(maxsize=8)
def _order(texts: tuple[str, ...]) -> list[int]:
    return sorted(range(len(texts)), key=lambda place: _ACCENTS.sub("", normalize("NFD", texts[place].casefold())))


def alphabetical(rows: Iterable[Sequence[Words]]) -> list[list[Words]]:
    """Each reader finds the rows in the order of their first cells. All must be of one length."""
    every = tuple(map(tuple, rows))
    return [
        [_Cell("", "", {"rows": every, "row": row, "column": column}) for column in range(len(cells))]
        for row, cells in enumerate(every)
    ]
