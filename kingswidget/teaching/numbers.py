"""A number as people type it, and whether it is near enough to a question's answer."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import Literal, NamedTuple

from kingswidget.engine.errors import InputError, native, shown
from kingswidget.engine.notation import THOUSANDS_GAP, TypedAnswer
from kingswidget.teaching.texts import read_text
from kingswidget.words import (
    msg,
)

LONGEST_NUMBER = 40
MOST_ROUNDING = Fraction(1, 20)
"""Rounding may move an answer by this share of itself. So 0.2 does for 8/41, but 0.3 does not for 1/3."""
MOST_CUT_OFF = Fraction(1, 10_000)
FLOAT_ERROR = Fraction(1, 10**7)
"""An answer that was worked out in floating point, even in 32 bits, is off by less than this share of itself."""

NOT_A_NUMBER = msg("{typed} is not a number. Type one like 7, 0.75, 3/4 or 75%.")
UNCLEAR = msg("{typed} could be thousands or a decimal. Type {whole} or {decimal}.")
OVER_ZERO = msg("{typed} divides by 0. Change the number after the slash.")

_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{FRACTION SLASH}\N{DIVISION SIGN}", "--//")
_PLAIN = r"\d+[.,]?\d*|[.,]\d+"
_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d*)?|(?: \d{3})+(?:[.,]\d*)?)"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>\d+) (?=\d+ ?/))??(?P<top>{_PLAIN}|{_GROUPED})"
    rf"(?: ?/ ?(?P<bottom>{_PLAIN}|{_GROUPED}))? ?(?P<percent>%?)"
)
# Spanish 1.125 is over a thousand in Spain, and just over one in Mexico. But nobody writes five as 5.000.
_UNCLEAR_GAP = re.compile(
    rf"(?<![\d.,{THOUSANDS_GAP}])[1-9]\d{{0,2}}{THOUSANDS_GAP}(?!000)\d{{3}}(?![.,{THOUSANDS_GAP}]?\d)"
)

Judgement = Literal["right", "too rough", "wrong"]


class Number(NamedTuple):
    value: Fraction
    is_fraction: bool


def _unclear(text: str) -> InputError:
    """The refusal of a number with one mark before its last three digits."""
    before, after = text[:-4], text[-3:]
    decimal = f"{before}.{after}".rstrip("0").removesuffix(".")
    return InputError(UNCLEAR(typed=TypedAnswer.of(text), whole=before + after, decimal=decimal))


def _digits(text: str) -> Fraction:
    # A decimal has no need of a last 0, so whoever writes 1.500 may well mean thousands, even in English.
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}|\.\d\d0)", text):
        raise _unclear(text)
    marks_thousands = "." in text or text.count(",") > 1
    return Fraction(text.replace(" ", "").replace(",", "" if marks_thousands else "."))


def parse_number(typed: str) -> Number:
    """Read a whole number, a decimal with a point or a comma, a fraction, a mixed number or a percentage."""
    if unclear := _UNCLEAR_GAP.search(typed):
        raise _unclear(unclear[0])
    # A sign such as ½ is set apart before it is spelt out, or 1½ would become 11/2.
    spelt = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), typed)
    spelt = re.sub(rf"(?<=\d){THOUSANDS_GAP}(?=\d{{3}}(?!\d))", "", spelt)
    found = len(typed) <= LONGEST_NUMBER and _NUMBER.fullmatch(" ".join(spelt.translate(_SIGNS).split()))
    if not found:
        raise InputError(NOT_A_NUMBER(typed=TypedAnswer.of(shown(typed.strip()))))
    top, bottom = _digits(found["top"]), _digits(found["bottom"] or "1")
    if not bottom:
        raise InputError(OVER_ZERO(typed=TypedAnswer.of(shown(typed.strip()))))
    size = (int(found["whole"] or 0) + top / bottom) / (100 if found["percent"] else 1)
    return Number(-size if found["sign"] == "-" else size, bool(found["bottom"]))


def number_as_text(key: str, value: object) -> str:
    """Write a number from Python or TOML as a person would type it. The float 8 / 41 becomes "8/41"."""
    if isinstance(value, float) and math.isfinite(value):
        simple = Fraction(value).limit_denominator(10**5)
        if simple != Fraction(str(value)) and math.isclose(simple, value, rel_tol=1e-14):
            return str(simple)
    if isinstance(native(value), float | Decimal):
        return f"{Decimal(str(value)):f}".removesuffix(".0")
    return read_text(key, str(value) if isinstance(value, Fraction) else value)


class Answer(NamedTuple):
    """The right number. Without a `tolerance`, a decimal or a percentage may be a rounding of it."""

    value: Fraction
    tolerance: Fraction | None = None

    def judge(self, given: Number) -> Judgement:
        error, size = abs(given.value - self.value), abs(self.value)
        if self.value.denominator == 1:
            return "right" if error <= (self.tolerance or 0) else "wrong"
        if error <= (self.tolerance or 0) + size * FLOAT_ERROR:
            return "right"
        # Nobody rounds to a fraction. One that is near, as 8/42 is to 8/41, comes from a miscount.
        if self.tolerance is not None or given.is_fraction or not given.value:
            return "wrong"
        scale = next(10**places for places in count() if (given.value * 10**places).denominator == 1)
        # Many calculators cut a number off at their last digit, and do not round it.
        if error * scale < 1 and abs(given.value) < size and error <= size * MOST_CUT_OFF:
            return "right"
        if error * scale > Fraction(1, 2):
            return "wrong"
        return "right" if scale > 1 and error <= size * MOST_ROUNDING else "too rough"
