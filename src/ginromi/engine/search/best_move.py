"""Picks the network's move, unless rollouts overrule it."""

from collections.abc import Sequence
from statistics import fmean

from ginromi.game.view import draws_left

from .analysis import Analysis, LastMove, is_knock, last_moves
from .race import Race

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
_LATE_DRAWS = 14
"""With this many cards left to draw, or fewer, a move that the network rules out may be the best.

It may break a meld for a safe discard, for instance. Earlier in a deal, no such case was found.
"""
_FIRST_LOOK = 100
"""Each of those moves is then played out once for every so many of the search's rollouts."""
_MOST_ADDED = 2


def best_move(analysis: Analysis, rollouts: int) -> LastMove:
    """Play the promising moves out in the same sampled deals, dropping clear losers."""
    race = Race(_candidates(analysis, rollouts))
    for _ in range(_BATCHES):
        samples = rollouts // analysis.rollout_cost // _BATCHES // len(race.running)
        if len(race.running) == 1 or samples < 2:
            break
        race.add([points.leads for points in analysis.roll_out(race.running, samples)])
        race.drop_losers()
    return race.running[0]


def _candidates(analysis: Analysis, rollouts: int) -> dict[LastMove, float]:
    """Pick the moves to search. Map each to a penalty in points for the policy's doubt of it."""
    logits = analysis.policy()
    breadth = min(max(rollouts / analysis.rollout_cost / _ROLLOUTS_FOR_ALL, 0.5), 1.0)
    lowest = -_CLOSE_LOGITS * breadth
    moves = [each for each in logits if logits[each] > lowest][: round(_MOST_CANDIDATES * breadth)]
    if analysis.rollout_cost > 1:
        # The bonuses are larger than the network has seen, so its word on knocking means little.
        moves += [each for each in logits if is_knock(each) != is_knock(moves[0])][:1]
    price = analysis.points_a_logit / (2 * breadth)
    priors = {each: price * logits[each] for each in moves}
    samples = rollouts // analysis.rollout_cost // _FIRST_LOOK
    if samples >= 2 and draws_left(analysis.view) <= _LATE_DRAWS:
        priors |= dict.fromkeys(_overlooked(analysis, moves, samples), price * lowest)
    return priors


def _overlooked(analysis: Analysis, moves: Sequence[LastMove], samples: int) -> list[LastMove]:
    """Give every other legal move a first look, and return those that beat the network's choice."""
    others = [each for each in last_moves(analysis.view) if each not in moves]
    first, *rest = (fmean(each.leads) for each in analysis.roll_out([moves[0], *others], samples))
    leads = {move: lead for move, lead in zip(others, rest, strict=True) if lead > first}
    return sorted(leads, key=leads.__getitem__, reverse=True)[:_MOST_ADDED]
