"""Sorts moves into right and wrong, by playing each against the best until its gap is plain."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from ginromi.coach.gap import CRITIC_ERROR, Gap
from ginromi.engine import Analysis, LastMove, paired_error

LEAST_LOSS = 3.0
"""Every wrong move of a puzzle loses at least this many points."""
_CHAIN = 40
"""The sampler can get stuck on one hand, so it starts afresh after this many deals."""
_QUOTED_SAMPLES, _SECOND_SAMPLES = 240, 600
_TIE_ERROR = 1.25
"""A move is right once it is within `CRITIC_ERROR` of the best, with no larger an error."""
_RARE_SWING = 20.0
"""A few samples may all miss a rare outcome, so the error allows for one that is this far off."""


class Standard(NamedTuple):
    to_the_end: bool
    looks: tuple[int, ...]
    """The gaps are looked at after each of these numbers of samples."""
    bounds: tuple[tuple[float, int], ...]
    """Each is a loss and a number of standard errors by which a wrong move's gap must exceed it."""

    def least_gap(self, error: float) -> float:
        return max(loss + errors * error for loss, errors in self.bounds)


SCREEN = Standard(False, (12, 32, 72, 152, 272), ((4.0, 1),))
"""The critic cuts these rollouts short. They only pick what is worth confirming."""
CONFIRM = Standard(True, (40, 80, 160, 240, 360, 520, 760, 1080), ((LEAST_LOSS, 1), (2.0, 2)))


class Measured(NamedTuple):
    lead: float
    """The best move's own lead."""
    right: dict[LastMove, Gap]
    wrong: dict[LastMove, Gap]


def sort_moves(
    analysis: Analysis,
    best: LastMove,
    others: Iterable[LastMove],
    standard: Standard,
    may_tie: Collection[LastMove] = (),
    quoted: Collection[LastMove] = (),
) -> Measured | None:
    """Return each move's gap to the best, or `None` once one is neither right nor wrong.

    Only the moves in `may_tie` can be right. A move is played no more once it has been sorted.
    The moves in `quoted` are not sorted early, since stopping at a lucky moment overstates a gap.
    """
    leads = {move: list[float]() for move in (best, *others)}
    right: dict[LastMove, Gap] = {}
    wrong: dict[LastMove, Gap] = {}
    for samples in standard.looks:
        running = [move for move in leads if move not in right and move not in wrong]
        if running == [best] and leads[best]:
            break
        more = play(analysis, running, samples - len(leads[best]), to_the_end=standard.to_the_end)
        for move in running:
            leads[move] += more[move]
        for move in running[1:]:
            gap = gap_between(leads[best], leads[move])
            last_error = gap.error * sqrt(samples / standard.looks[-1])
            may_lose = gap.points + gap.error >= standard.least_gap(last_error)
            if gap.points >= standard.least_gap(gap.error):
                if move in quoted and samples < _QUOTED_SAMPLES:
                    continue
                wrong[move] = gap
            elif move in may_tie and gap.error <= _TIE_ERROR and _is_level(gap, 0):
                right[move] = gap
            elif not (may_lose or (move in may_tie and _is_level(gap, gap.error))):
                return None
    if len(right) + len(wrong) < len(leads) - 1:
        return None
    return Measured(fmean(leads[best]), right, wrong)


def play(
    analysis: Analysis, moves: Sequence[LastMove], samples: int, *, to_the_end: bool
) -> dict[LastMove, list[float]]:
    """Play the moves out in the same new deals, and return each one's leads."""
    leads = {move: list[float]() for move in moves}
    for done in range(0, samples, _CHAIN):
        found = analysis.roll_out(moves, min(_CHAIN, samples - done), to_the_end=to_the_end)
        for move, points in zip(moves, found, strict=True):
            leads[move] += points.leads
    return leads


def gap_between(better: Sequence[float], other: Sequence[float]) -> Gap:
    error = hypot(paired_error(better, other), _RARE_SWING / len(better))
    return Gap(fmean(better) - fmean(other), error)


def _is_level(gap: Gap, allowance: float) -> bool:
    return abs(gap.points) - allowance <= CRITIC_ERROR


def holds_again(analysis: Analysis, best: LastMove, wrong: Mapping[LastMove, Gap]) -> bool:
    """Tell whether the wrong moves that only just passed also lose enough in new deals.

    Among thousands of positions that are each looked at several times, some pass by luck.
    """
    near = [it for it, gap in wrong.items() if gap.points - 2 * gap.error < LEAST_LOSS]
    leads = play(analysis, [best, *near], _SECOND_SAMPLES, to_the_end=True) if near else {}
    return all(fmean(leads[best]) - fmean(leads[move]) >= LEAST_LOSS for move in near)
