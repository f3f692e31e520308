"""Measures the noise in the difference between two moves that were played in the same deals."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul, sub
from statistics import fmean

_MOST_CORRELATION = 0.8


def paired_error(one: Sequence[float], other: Sequence[float]) -> float:
    """Return the standard error of the mean difference between two moves' results."""
    gaps = list(map(sub, one, other))
    mean = fmean(gaps)
    gaps = [each - mean for each in gaps]
    squares = fsum(map(mul, gaps, gaps))
    # A sampled hand is often kept for the next sample, so neighbours are correlated.
    rho = min(max(fsum(map(mul, gaps, gaps[1:])) / (squares + 1e-9), 0), _MOST_CORRELATION)
    return sqrt(squares / (len(gaps) - 1) / len(gaps) * (1 + rho) / (1 - rho))
