from math import inf, sqrt
from random import Random
from statistics import stdev

import pytest

from kingswidget.lab.intervals import mean_interval, share_interval


@pytest.mark.parametrize("deals", [5, 30, 200])
@pytest.mark.parametrize(("chance", "alike"), [(0.5, 1), (0.5, 0), (0.9, 0.5), (0.02, 0.5)])
def test_it_covers_the_true_share_however_alike_the_seatings_are(deals, chance, alike):
    rng = Random(1)

    def deal():
        first = rng.random() < chance
        return (first + (first if rng.random() < alike else rng.random() < chance)) / 2

    intervals = [share_interval([deal() for _ in range(deals)]) for _ in range(500)]
    assert sum(low <= chance <= high for low, high in intervals) / 500 >= 0.92


def test_a_clean_sweep_is_not_a_certainty():
    assert share_interval([1] * 10) == pytest.approx((0.67, 1), abs=0.01)
    assert share_interval([]) == (0, 1)


@pytest.mark.parametrize(("size", "t", "error"), [(3, 4.303, 0.04), (5, 2.776, 0.01), (31, 2.042, 0.001)])
def test_a_mean_gets_students_interval(size, t, error):
    low, high = mean_interval(range(size))
    assert (high + low) / 2 == pytest.approx((size - 1) / 2)
    assert (high - low) / 2 == pytest.approx(t * stdev(range(size)) / sqrt(size), rel=error)


def test_two_values_bound_nothing():
    assert mean_interval([1, 2]) == (-inf, inf)
