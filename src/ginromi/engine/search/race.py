"""Finds the best of several moves, by playing them out in batches and dropping the losers."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean

from .analysis import LastMove
from .noise import paired_error

_STANDARD_ERRORS = 2.0


class Race:
    """Holds the moves that may still be the best, and the leads that each has had so far."""

    def __init__(self, priors: Mapping[LastMove, float]) -> None:
        """`priors` adds points to each move's score, as a penalty for the network's doubt of it."""
        self._priors = priors
        self._leads = {move: list[float]() for move in priors}
        self.running = list(priors)
        """The leader comes first."""

    def add(self, leads: Sequence[Sequence[float]]) -> None:
        """Count a batch in which every running move was played out in the same sampled deals."""
        for move, each in zip(self.running, leads, strict=True):
            self._leads[move] += each
        self.running.sort(key=self.score, reverse=True)

    def score(self, move: LastMove) -> float:
        return fmean(self._leads[move]) + self._priors[move]

    def drop_losers(self, least_gain: float = 0, rare_swing: float = 0) -> None:
        """Keep only the moves that could still beat the leader by `least_gain` points.

        A few samples may all have missed a rare outcome, and then look surer than they are. So the
        error allows for one more sample, which is off by `rare_swing` points.
        """
        best, *others = self.running
        leading, target = self._leads[best], self.score(best) + least_gain
        unseen = rare_swing / len(leading)

        def at_best(move: LastMove) -> float:
            error = paired_error(self._leads[move], leading)
            return self.score(move) + _STANDARD_ERRORS * sqrt(error * error + unseen * unseen)

        self.running = [best, *(move for move in others if at_best(move) >= target)]
