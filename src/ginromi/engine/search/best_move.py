"""Picks the network's move, unless rollouts overrule it."""

from statistics import fmean

from .analysis import Analysis, LastMove, is_knock
from .noise import paired_error

_MOST_CANDIDATES = 6
_CLOSE_LOGITS = 20.0
"""A move is searched if its logit is within this of the best move's.

The gap is wide, because much of the search's gain is in moves that the policy wrongly rules out.
"""
_ROLLOUTS_FOR_ALL = 1200
"""With fewer rollouts than this, the logit gap and the number of candidates shrink, by up to half.

A small search would otherwise pick an unlikely move by luck.
"""
_BATCHES = 4
_STANDARD_ERRORS = 2.0


def best_move(analysis: Analysis, rollouts: int) -> LastMove:
    """Play the network's few best moves out in the same sampled deals, dropping clear losers."""
    priors = _candidates(analysis, rollouts)
    moves, leads = list(priors), {move: list[float]() for move in priors}
    for _ in range(_BATCHES):
        samples = rollouts // analysis.rollout_cost // _BATCHES // len(moves)
        if len(moves) == 1 or samples < 2:
            break
        for move, points in zip(moves, analysis.roll_out(moves, samples), strict=True):
            leads[move] += points.leads
        scores = {move: fmean(leads[move]) + priors[move] for move in moves}
        best, *others = sorted(moves, key=scores.__getitem__, reverse=True)
        margins = {
            move: _STANDARD_ERRORS * paired_error(leads[move], leads[best]) for move in others
        }
        moves = [best, *(move for move in others if scores[move] + margins[move] >= scores[best])]
    return moves[0]


def _candidates(analysis: Analysis, rollouts: int) -> dict[LastMove, float]:
    """Pick the moves to search. Map each to a penalty in points for the policy's doubt of it."""
    logits = analysis.policy()
    breadth = min(max(rollouts / analysis.rollout_cost / _ROLLOUTS_FOR_ALL, 0.5), 1.0)
    close = [each for each in logits if logits[each] > -_CLOSE_LOGITS * breadth]
    moves = close[: round(_MOST_CANDIDATES * breadth)]
    if analysis.rollout_cost > 1:
        # The bonuses are larger than the network has seen, so its word on knocking means little.
        moves += [each for each in logits if is_knock(each) != is_knock(moves[0])][:1]
    return {each: analysis.points_a_logit * logits[each] / (2 * breadth) for each in moves}
