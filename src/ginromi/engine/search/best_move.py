"""Picks the network's move, unless rollouts overrule it."""

from statistics import fmean

from .analysis import Analysis, TurnEnd, is_knock
from .noise import paired_error

_MOST_CANDIDATES = 6
_CLOSE_LOGITS = 20.0
"""Much of the search's gain is in the few moves that the policy wrongly rules out."""
_ROLLOUTS_FOR_ALL = 1200
"""Fewer rollouts would pick such moves by luck, so they narrow the search, by up to half."""
_BATCHES = 4
_STANDARD_ERRORS = 2.0


def best_move(analysis: Analysis, rollouts: int) -> TurnEnd:
    """Play the network's few best moves out in the same sampled deals, dropping clear losers."""
    priors = _candidates(analysis, rollouts)
    ends, leads = list(priors), {end: list[float]() for end in priors}
    for _ in range(_BATCHES):
        samples = rollouts // analysis.rollout_cost // _BATCHES // len(ends)
        if len(ends) == 1 or samples < 2:
            break
        for end, points in zip(ends, analysis.roll_out(ends, samples), strict=True):
            leads[end] += points.leads
        scores = {end: fmean(leads[end]) + priors[end] for end in ends}
        best, *others = sorted(ends, key=scores.__getitem__, reverse=True)
        margins = {end: _STANDARD_ERRORS * paired_error(leads[end], leads[best]) for end in others}
        ends = [best, *(end for end in others if scores[end] + margins[end] >= scores[best])]
    return ends[0]


def _candidates(analysis: Analysis, rollouts: int) -> dict[TurnEnd, float]:
    """Pick the moves to search, each with the points that the policy's preference counts for."""
    logits = analysis.policy()
    breadth = min(max(rollouts / analysis.rollout_cost / _ROLLOUTS_FOR_ALL, 0.5), 1.0)
    close = [each for each in logits if logits[each] > -_CLOSE_LOGITS * breadth]
    ends = close[: round(_MOST_CANDIDATES * breadth)]
    if analysis.rollout_cost > 1:
        # The bonuses are larger than the network has seen, so its word on knocking means little.
        ends += [each for each in logits if is_knock(each) != is_knock(ends[0])][:1]
    return {each: analysis.points_a_logit * logits[each] / (2 * breadth) for each in ends}
