"""Which numbers count as right, in words, for a teacher who marks by hand."""

from decimal import Context
from fractions import Fraction

from kingswidget.teaching.numbers import Answer
from kingswidget.ui.printing.worksheet import words


def what_counts(answer: Answer) -> str:
    value, tolerance = answer
    if tolerance:
        return words.WITHIN.format(low=_decimal(value - tolerance, 4), high=_decimal(value + tolerance, 4))
    if tolerance == 0 or value.denominator == 1:
        return words.EXACTLY
    template = words.ROUNDED if 0 < value < 1 else words.ROUNDED_LARGE
    return template.format(decimal=_decimal(value, 3), percent=_decimal(value * 100, 1))


def _decimal(value: Fraction, figures: int) -> str:
    """Write a number with this many significant figures after those of its whole part."""
    whole = len(str(abs(int(value))).lstrip("0"))
    return f"{Context(prec=whole + figures).divide(value.numerator, value.denominator):f}"
