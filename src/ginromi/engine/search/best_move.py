"""Picks the network's move, unless rollouts overrule it in a close decision."""

from collections.abc import Iterable, Mapping

import numpy as np

from .analysis import Analysis, TurnEnd, is_knock, paired_errors

_MOST_CANDIDATES = 3
_CLOSE_LOGITS = 8.0
_BATCHES = 4
_STANDARD_ERRORS = 2.0
_ROUNDING = 0.002
"""Sums in another order move a logit by well under this."""
_ERRORS_BETWEEN_RUNS = 4.0


def rival_of(end: TurnEnd, others: Iterable[TurnEnd]) -> TurnEnd:
    """Return the best move on the other side of knocking or playing on, or else `end` itself."""
    return next((each for each in others if is_knock(each) != is_knock(end)), end)


def best_move(analysis: Analysis, rollouts: int) -> TurnEnd:
    """Play the network's few best moves out in the same sampled deals, dropping clear losers."""
    logits = analysis.policy()
    ends = _candidates(analysis, logits)
    leads = np.empty((0, len(ends)), np.float32)
    for _ in range(_BATCHES):
        samples = rollouts // analysis.rollout_cost // _BATCHES // len(ends)
        if len(ends) == 1 or samples < 2:
            break
        points = analysis.roll_out(ends, samples)
        leads = np.concatenate([leads, points[..., 0] - points[..., 1]])
        scores = leads.mean(axis=0) + [analysis.points_a_logit * logits[each] for each in ends]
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
    ends = _candidates(analysis, logits)
    samples = rollouts // analysis.rollout_cost // len(ends)
    if len(ends) == 1 or samples // _BATCHES < 2:
        return [each for each in logits if logits[each] > -_ROUNDING]
    points = analysis.roll_out(ends, samples)
    leads = points[..., 0] - points[..., 1]
    scores = leads.mean(axis=0) + [analysis.points_a_logit * logits[each] for each in ends]
    margins = _ERRORS_BETWEEN_RUNS * paired_errors(leads, int(scores.argmax())) + _ROUNDING
    return [end for end, close in zip(ends, scores + margins >= scores.max(), strict=True) if close]


def _candidates(analysis: Analysis, logits: Mapping[TurnEnd, float]) -> list[TurnEnd]:
    ends = [each for each in logits if logits[each] > -_CLOSE_LOGITS][:_MOST_CANDIDATES]
    if analysis.rollout_cost > 1:
        # The bonuses are larger than the network has seen, so its word on knocking means little.
        ends = list(dict.fromkeys([*ends, rival_of(ends[0], logits)]))
    return ends
