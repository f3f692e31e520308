"""Plays moves out in sampled deals, and keeps the results for comparing any two of them."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, variance

from ginromi.engine import Analysis, LastMove, Points, Race, paired_error

from .gap import CRITIC_ERROR, Gap

_FIRST_BATCH = 8
"""Every legal move is played out this many times. Each later batch is twice the one before."""
_FEWEST_SAMPLES = 2
_RARE_SWING = 20.0


class Trials:
    """A position has one analysis if it is known, and else one for each guess at the rest of it."""

    def __init__(self, analyses: Sequence[Analysis]) -> None:
        self.analyses = analyses
        self._batches: list[dict[LastMove, Sequence[Points]]] = []

    def fresh(self) -> "Trials":
        """Start again with no results. The sampled deals will be new ones."""
        return Trials(self.analyses)

    def play(
        self, moves: Sequence[LastMove], samples: int, *, to_the_end: bool = False
    ) -> list[list[float]]:
        """Play each move in the same new deals, about `samples` of them, and return its leads."""
        share = max(-(-samples // len(self.analyses)), _FEWEST_SAMPLES)
        found = [each.roll_out(moves, share, to_the_end=to_the_end) for each in self.analyses]
        batch = dict(zip(moves, zip(*found, strict=True), strict=True))
        self._batches.append({**batch})
        return [[lead for each in batch[move] for lead in each.leads] for move in moves]

    def race(self, logits: Mapping[LastMove, float], rollouts: int) -> LastMove:
        """Return the best of these moves, as far as this many rollouts can tell.

        The race ends early once no move could beat the leader by more than the critic's own error.
        """
        first = self.analyses[0]
        # The network's rating counts too, so that a move it doubts cannot win by a little luck.
        race = Race({move: first.points_a_logit * logit for move, logit in logits.items()})
        swing = _RARE_SWING * (1 + first.view.rules.doubles(first.view.upcard))
        left, batch = rollouts // first.rollout_cost, _FIRST_BATCH
        while len(race.running) > 1:
            samples = min(batch, left // len(race.running))
            race.add(self.play(race.running, samples))
            if samples < batch:
                break
            left, batch = left - samples * len(race.running), 2 * batch
            race.drop_losers(CRITIC_ERROR, swing)
        return race.running[0]

    def points(self, move: LastMove, beside: LastMove) -> list[Points]:
        """Return a move's results by analysis, in the deals in which both moves were played."""
        batches = [each[move] for each in self._batches if move in each and beside in each]
        return [
            Points(
                *([value for batch in seat for value in batch] for seat in zip(*parts, strict=True))
            )
            for parts in zip(*batches, strict=True)
        ]

    def samples(self, move: LastMove) -> int:
        return sum(len(each.mine) for batch in self._batches for each in batch.get(move, ()))

    def lead(self, move: LastMove) -> float:
        return _mean(self.points(move, move))

    def lead_error(self, move: LastMove) -> float:
        """Return the standard error of a move's own lead, which is its gap to a lead of 0."""
        ours = self.points(move, move)
        return _error(ours, [Points(each.mine, each.mine) for each in ours])

    def gap(self, better: LastMove, other: LastMove) -> Gap:
        ours, theirs = self.points(better, other), self.points(other, better)
        return Gap(_mean(ours) - _mean(theirs), _error(ours, theirs))


def _mean(points: Sequence[Points]) -> float:
    return fmean(fmean(each.leads) for each in points)


def _error(move: Sequence[Points], best: Sequence[Points]) -> float:
    """Return the standard error of a move's gap to the best, from their points by completion.

    Only one completion can be the true position, so the variance between them is added in full,
    and does not shrink as the sampling noise does.
    """
    pairs = [(one.leads, other.leads) for one, other in zip(move, best, strict=True)]
    errors = [paired_error(one, other) for one, other in pairs]
    noise = fmean(each * each for each in errors)
    gaps = [fmean(one) - fmean(other) for one, other in pairs]
    spread = max(variance(gaps) - noise, 0) if len(gaps) > 1 else 0
    return sqrt(spread + (spread + noise) / len(gaps))
