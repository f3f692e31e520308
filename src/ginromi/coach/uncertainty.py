"""Widens a standard error that comes from few samples."""

import math


def widened(error: float, samples: int, swing: float) -> float:
    """Return an error of which two still span about 95%.

    It allows for one `swing` that no sample happened to show, so it is never 0, and then for
    Student's t distribution.
    """
    unseen = swing / math.sqrt(samples * (samples - 1))
    return math.hypot(error, unseen) * _t_quantile(samples - 1) / 2


def _t_quantile(degrees: int) -> float:
    """Match the normal quantile 2, by Fisher's expansion. SciPy would be a large dependency."""
    return sum(term / degrees**power for power, term in enumerate((2, 2.5, 3.06, 2.86, 1.84)))
