"""Numbers in a field. Each reader sees and types them with their own separators, and they are kept in English notation.

So what is half typed means the same after a change of language, and one parser serves fields, files and links.
"""

import re

from kingswidget.words import Language, Message, Words, msg

UNCLEAR_MARK = msg("{typed} could be thousands or a decimal. Type a whole number in digits only, such as {whole}.")

THOUSANDS_GAP = "\N{NARROW NO-BREAK SPACE}"
"""Stands for a reader's own thousands mark in a `TypedAnswer`, where a comma or a point would be ambiguous."""

# One mark before three digits may be for thousands or for decimals.
_ONE_MARK = re.compile(rf"(?<!\d)(?<!\d[.,])([1-9]\d{{0,2}})([.,{THOUSANDS_GAP}])(\d{{3}})(?![.,]?\d)")


def _swapped(text: str, language: Language) -> str:
    """From English notation to the reader's, or back."""
    decimal = language.facts.decimal
    return text.translate({ord("."): decimal, ord(decimal): "."})


class Typed(Message):
    """A whole number, or whatever was typed for one. It is the value of a field, or a part of a message."""

    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return self.kept(self.english, language)

    @classmethod
    def of(cls, kept: str) -> "Typed":
        return cls(kept, "", {})

    @staticmethod
    def kept(typed: str, language: Language) -> str:
        """What to keep of a reader's text."""
        return _swapped(typed, language)


class TypedList(Typed):
    """Whole numbers. The commas between them are the same in every language."""

    __slots__ = ()

    @staticmethod
    def kept(typed: str, language: Language) -> str:
        return _ONE_MARK.sub(lambda number: _swapped(number[0], language), typed)


class TypedAnswer(Typed):
    """A number that may have decimals. Readers of any language may mean two things by 1,250, so its comma stays."""

    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return _remarked(self.english, language, THOUSANDS_GAP, language.facts.group)

    @staticmethod
    def kept(typed: str, language: Language) -> str:
        return _remarked(typed, language, language.facts.group, THOUSANDS_GAP)


def _remarked(text: str, language: Language, thousands: str, to: str) -> str:
    if language.facts.decimal == ".":
        return text
    letters = list(_swapped(text, language))
    for number in _ONE_MARK.finditer(text):
        if number[2] in (",", thousands):
            letters[number.start(2)] = to if number[2] == thousands else ","
    return "".join(letters)


def unclear(kept: str) -> Words:
    """The refusal of a whole number with the decimal mark where thousands would be marked, or else ""."""
    for number in _ONE_MARK.finditer(kept):
        if number[2] == ".":
            return UNCLEAR_MARK(typed=Typed.of(number[0]), whole=number[1] + number[3])
    return ""
