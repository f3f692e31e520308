"""Rates bots by the Bradley-Terry model, on the Elo scale and with a mean of 0."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .statistics import Interval, student_t

_ELO = 400 / math.log(10)
_NEWTON_STEPS = 50

Array = NDArray[np.float64]


class Rating(NamedTuple):
    value: float
    interval: Interval | None


def ratings(wins: Array) -> list[Rating]:
    """Rate bots, where `wins[group, a, b]` counts a's wins over b on one group of shuffles.

    All meetings play the same shuffles, so only the groups are independent of each other. The 95%
    interval is therefore the sandwich estimate over groups.
    """
    groups, count, _ = wins.shape
    # Every bot is given half a win over every other, so that a clean sweep has a finite rating.
    total = wins.sum(axis=0) + (1 - np.eye(count)) / 2
    strength = np.zeros(count)
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(strength - strength[:, None]))
        weights = (total + total.T) * chance * chance.T
        # A constant added to the information matrix makes it invertible, and keeps the mean at 0.
        inverse = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1)
        strength += np.clip(inverse @ _residuals(total, chance), -1, 1)
    elo = (_ELO * (strength - strength.mean())).tolist()
    if groups < 2:
        return [Rating(each, None) for each in elo]
    variance = groups * (_residuals(wins, chance) @ inverse).var(axis=0, ddof=1)
    # The half wins count as tosses of a coin, so that a clean sweep's interval keeps a width.
    variance += (count - 1) / 4 / weights.sum(axis=1) ** 2
    margins = (student_t(groups - 1) * _ELO * np.sqrt(variance)).tolist()
    return [Rating(at, (at - by, at + by)) for at, by in zip(elo, margins, strict=True)]


def _residuals(wins: Array, chance: Array) -> Array:
    """Return how many more games each bot has won than its chances predict."""
    residuals: Array = (wins - (wins + wins.swapaxes(-1, -2)) * chance).sum(axis=-1)
    return residuals
