"""Computes confidence intervals for a bot's lead and its share of wins.

The two games of a pair have the same cards, so a pair counts as one observation.
"""

import math
from dataclasses import dataclass, fields
from statistics import NormalDist

Interval = tuple[float, float]


@dataclass(slots=True)
class Ratio:
    """A ratio of two sums, such as points over deals, with what its confidence interval needs.

    Each pair of games adds to the numerator, `top`, and to the denominator, `bottom`.
    """

    pairs: int = 0
    top: int = 0
    bottom: int = 0
    top_squares: int = 0
    bottom_squares: int = 0
    products: int = 0

    def add(self, top: int, bottom: int) -> None:
        self.merge(Ratio(1, top, bottom, top * top, bottom * bottom, top * bottom))

    def merge(self, other: "Ratio") -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))

    @property
    def value(self) -> float | None:
        return self.top / self.bottom if self.bottom else None

    def interval(self) -> Interval | None:
        """Return the 95% interval, by the delta method and Student's t."""
        if self.value is None or self.pairs < 2:
            return None
        margin = student_t(self.pairs - 1) * math.sqrt(self._variance(self.value))
        return self.value - margin, self.value + margin

    def proportion_interval(self) -> Interval | None:
        """Return Wilson's 95% interval, which does not shrink to a point at 0% or 100%."""
        share = self.value
        if share is None or self.pairs < 2:
            return None
        variance = self._variance(share)
        trials = share * (1 - share) / variance if variance > 1e-12 else self.pairs
        weight = student_t(self.pairs - 1) ** 2 / trials
        centre, margin = share + weight / 2, math.sqrt(weight * share * (1 - share) + weight**2 / 4)
        return max(0, (centre - margin) / (1 + weight)), min(1, (centre + margin) / (1 + weight))

    def _variance(self, ratio: float) -> float:
        residuals = self.top_squares - 2 * ratio * self.products + ratio**2 * self.bottom_squares
        return max(residuals, 0) * self.pairs / (self.pairs - 1) / self.bottom**2


def student_t(degrees: int) -> float:
    """Return Student's t for a two-sided 95% interval, with this many degrees of freedom.

    From 4 degrees on it uses Fisher's expansion, which is accurate to 0.5%.
    """
    if degrees < 4:
        return (12.706, 4.303, 3.182)[degrees - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / degrees**power for power, term in enumerate(terms, 1))
