"""95% confidence intervals.

The seatings of one deal share their cards, so they are not independent. Each deal is therefore one observation:
the mean over its seatings.
"""

from collections.abc import Sequence
from math import fsum, inf, nan, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_DEALS = 3


class Interval(NamedTuple):
    low: float
    high: float


def mean(values: Sequence[float]) -> float:
    return fmean(values) if values else nan


def share_interval(shares: Sequence[float]) -> Interval:
    """Return the interval for the mean of values from 0 to 1.

    It adds two wins and two losses, as Agresti and Coull do, so that a run of like results never looks certain.
    """
    padded = [*shares, 0, 0, 1, 1]
    centre = fmean(padded)
    reach = _Z * sqrt(_squares(padded)) / len(padded)
    return Interval(max(0.0, centre - reach), min(1.0, centre + reach)) if shares else Interval(0.0, 1.0)


def mean_interval(values: Sequence[float]) -> Interval:
    """Student's interval. It is unbounded for fewer than three values."""
    if len(values) < _FEWEST_DEALS:
        return Interval(-inf, inf)
    freedom = len(values) - 1
    reach = _student(freedom) * sqrt(_squares(values) / freedom / len(values))
    return Interval(fmean(values) - reach, fmean(values) + reach)


def _squares(values: Sequence[float]) -> float:
    centre = fmean(values)
    return fsum((value - centre) ** 2 for value in values)


def _student(freedom: int) -> float:
    """Approximate the t quantile by its series in 1 / freedom. That is within 4%, and spares installing SciPy."""
    z = _Z
    terms = z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return fsum(term / freedom**power for power, term in enumerate(terms))
