import random

import pytest

from ginromi.arena.statistics import Ratio, student_t


@pytest.mark.parametrize(
    ("degrees", "point"), [(1, 12.706), (4, 2.776), (10, 2.228), (1000, 1.962)]
)
def test_students_t(degrees, point):
    assert student_t(degrees) == pytest.approx(point, rel=0.005)


def test_the_intervals_cover_the_truth_95_times_in_100_when_halves_are_alike():
    rng, leads, shares = random.Random(1), 0, 0
    for _ in range(1000):
        lead, share = Ratio(), Ratio()
        for _ in range(60):
            deals = rng.randint(2, 20)
            lead.add(round(rng.gauss(3 * deals, 30 * deals**0.5)), deals)
            first = rng.random() < 0.7
            share.add(first + (first if rng.random() < 0.5 else rng.random() < 0.7), 2)
        leads += lead.interval()[0] < 3 < lead.interval()[1]
        shares += share.proportion_interval()[0] < 0.7 < share.proportion_interval()[1]
    assert 930 < leads < 970
    assert 930 < shares < 970


def test_one_pair_has_no_interval_and_a_clean_sweep_has_a_wide_one():
    share = Ratio()
    share.add(2, 2)
    assert share.interval() is share.proportion_interval() is None
    for _ in range(9):
        share.add(2, 2)
    assert share.proportion_interval() == pytest.approx((0.66, 1), abs=0.01)
