import numpy as np
import pytest

from ginromi.arena.ratings import ratings


def test_winning_three_in_four_is_191_elo_and_one_group_has_no_interval():
    first, second = ratings(np.array([[[0, 75_000], [25_000, 0]]]))
    assert (first.value, second.value) == pytest.approx((95.4, -95.4), abs=0.1)
    assert first.interval is None


def test_a_clean_sweep_has_a_finite_rating_with_a_wide_interval():
    best, *_ = ratings(np.array([np.triu(np.full((3, 3), 1000), 1)] * 32))
    assert 1000 < best.value < 3000
    assert best.interval[1] - best.interval[0] > 400


def test_the_interval_covers_the_truth_95_times_in_100_when_the_opponents_are_copies():
    """Five copies of one bot lose the same games to a sixth, so they are not five samples."""
    rng, covered, truth = np.random.default_rng(1), 0, 5 / 6 * 400 * np.log10(0.7 / 0.3)
    for _ in range(400):
        wins = np.array([5 * (1 - np.eye(6))] * 32)
        wins[:, 0, 1:] = rng.binomial(10, 0.7, (32, 1))
        wins[:, 1:, 0] = 10 - wins[:, 0, 1:]
        low, high = ratings(wins)[0].interval
        covered += low < truth < high
    assert 0.92 < covered / 400 < 0.98
