"""Estimates a player's puzzle rating, on the scale of the puzzles' difficulties.

It follows Glicko's update for one game against an opponent whose rating is known.
"""

from math import log
from typing import NamedTuple

_POINTS_PER_LOGIT = 400 / log(10)
_FIRST_RATING, _FIRST_DEVIATION = 1200, 300
_LEAST_DEVIATION = 70
"""A rating never becomes surer than this, so that it keeps following a player who improves."""


class Rating(NamedTuple):
    value: float = _FIRST_RATING
    deviation: float = _FIRST_DEVIATION
    """The value's standard error. The larger it is, the more an answer moves the value."""

    def chance(self, difficulty: float) -> float:
        """Return the chance of solving a puzzle that is so difficult."""
        return 1 / (1 + 10 ** ((difficulty - self.value) / 400))

    def difficulty_for(self, chance: float) -> float:
        """Return the difficulty of a puzzle that the player solves with this chance."""
        return self.value - _POINTS_PER_LOGIT * log(chance / (1 - chance))

    def after(self, difficulty: float, *, right: bool) -> "Rating":
        surprise = right - self.chance(difficulty)
        # Glicko has the surprise's expected square here. With the actual one, a run of right
        # answers leaves the rating unsure, so that a strong player's keeps climbing quickly.
        variance = 1 / (self.deviation**-2 + (surprise / _POINTS_PER_LOGIT) ** 2)
        step = variance / _POINTS_PER_LOGIT * surprise
        return Rating(self.value + step, max(variance**0.5, _LEAST_DEVIATION))
