"""Which numbers count as right, in words, for a teacher who marks by hand."""

from decimal import Context
from fractions import Fraction

from kingswidget.engine.notation import Typed
from kingswidget.teaching.numbers import Answer
from kingswidget.ui.printing.worksheet import words
from kingswidget.words import Words


def what_counts(answer: Answer) -> Words:
    value, tolerance = answer
    if tolerance:
        return words.WITHIN(low=_decimal(value - tolerance, 4), high=_decimal(value + tolerance, 4))
    if tolerance == 0 or value.denominator == 1:
        return words.EXACTLY
    template = words.ROUNDED if 0 < value < 1 else words.ROUNDED_LARGE
    return template(decimal=_decimal(value, 3), percent=_decimal(value * 100, 1))


def _decimal(value: Fraction, figures: int) -> Words:
    """Write a number with this many significant figures after those of its whole part."""
    whole = len(str(abs(int(value))).lstrip("0"))
    return Typed.of(f"{Context(prec=whole + figures).divide(value.numerator, value.denominator):f}")
