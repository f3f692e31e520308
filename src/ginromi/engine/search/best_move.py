"""Picks the network's move, unless rollouts overrule it."""

from collections.abc import Mapping

import numpy as np

from .analysis import Analysis, TurnEnd, is_knock, paired_errors

_MOST_CANDIDATES = 6
_CLOSE_LOGITS = 20.0
"""Much of the search's gain is in the few moves that the policy wrongly rules out."""
_ROLLOUTS_FOR_ALL = 1200
"""Fewer rollouts would pick such moves by luck, so they narrow the search, by up to half."""
_BATCHES = 4
_STANDARD_ERRORS = 2.0
_ROUNDING = 0.002
"""Sums in another order move a logit by well under this."""
_ERRORS_BETWEEN_RUNS = 4.0


def best_move(analysis: Analysis, rollouts: int) -> TurnEnd:
    """Play the network's few best moves out in the same sampled deals, dropping clear losers."""
    logits = analysis.policy()
    priors = _candidates(analysis, logits, rollouts)
    ends = list(priors)
    leads = np.empty((0, len(ends)), np.float32)
    for _ in range(_BATCHES):
        samples = rollouts // analysis.rollout_cost // _BATCHES // len(ends)
        if len(ends) == 1 or samples < 2:
            break
        points = analysis.roll_out(ends, samples)
        leads = np.concatenate([leads, points[..., 0] - points[..., 1]])
        scores = leads.mean(axis=0) + [priors[each] for each in ends]
        order = np.argsort(-scores, kind="stable")
        close = scores + _STANDARD_ERRORS * paired_errors(leads, order[0]) >= scores.max()
        order = order[close[order]]
        ends, leads = [ends[index] for index in order], leads[:, order]
    return ends[0]


def close_moves(analysis: Analysis, rollouts: int) -> list[TurnEnd]:
    """List the moves that `best_move` might pick where sums round differently.

    One card sampled differently changes all the samples after it, so a search may end on any
    candidate that its rollouts cannot tell from the best.
    """
    logits = analysis.policy()
    priors = _candidates(analysis, logits, rollouts)
    ends = list(priors)
    samples = rollouts // analysis.rollout_cost // len(ends)
    if len(ends) == 1 or samples // _BATCHES < 2:
        return [each for each in logits if logits[each] > -_ROUNDING]
    points = analysis.roll_out(ends, samples)
    leads = points[..., 0] - points[..., 1]
    scores = leads.mean(axis=0) + [priors[each] for each in ends]
    margins = _ERRORS_BETWEEN_RUNS * paired_errors(leads, int(scores.argmax())) + _ROUNDING
    return [end for end, close in zip(ends, scores + margins >= scores.max(), strict=True) if close]


def _candidates(
    analysis: Analysis, logits: Mapping[TurnEnd, float], rollouts: int
) -> dict[TurnEnd, float]:
    """Pick the moves to search, each with the points that the policy's preference counts for."""
    breadth = min(max(rollouts / analysis.rollout_cost / _ROLLOUTS_FOR_ALL, 0.5), 1.0)
    close = [each for each in logits if logits[each] > -_CLOSE_LOGITS * breadth]
    ends = close[: round(_MOST_CANDIDATES * breadth)]
    if analysis.rollout_cost > 1:
        # The bonuses are larger than the network has seen, so its word on knocking means little.
        ends += [each for each in logits if is_knock(each) != is_knock(ends[0])][:1]
    return {each: analysis.points_a_logit * logits[each] / (2 * breadth) for each in ends}
