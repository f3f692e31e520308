"""Ranks the moves in a position of which only a part is remembered."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance

from ginromi.engine import Analysis, Points, paired_error
from ginromi.game.cards import Card
from ginromi.game.view import check_move

from .advice import QUESTION_ROLLOUTS, Advice, Choice, advise, ranked
from .candidates import candidates, without_default_melds
from .partial_position import Assumptions, PartialPosition
from .reasons.facts import facts_of
from .reasons.reason import Reason

_COMPLETIONS = 8
"""What is forgotten of a position is made up in this many ways."""
_FEWEST_SAMPLES = 4


@dataclass(frozen=True, slots=True)
class PositionAdvice(Advice):
    assumed: Assumptions
    played: Choice | None = None

    @property
    def reason(self) -> Reason:
        return self._reason_against(self.played)


def analyse(position: PartialPosition) -> PositionAdvice:
    """Play the same moves out in several completions. The error includes how much they differ."""
    views, known = position.completions(_COMPLETIONS), position.remembered()
    played = position.played and without_default_melds(known, check_move(known, position.played))
    if views == [known] and not played:
        return PositionAdvice(known, advise(known).choices, position.assumptions())
    analyses = [Analysis(view) for view in views]
    middle = len(views) // 2
    listed = candidates(views[middle], analyses[middle], played)
    samples = QUESTION_ROLLOUTS // analyses[0].rollout_cost // len(views) // len(listed)
    ends = [each.end for each in listed]
    by_completion = [each.roll_out(ends, max(samples, _FEWEST_SAMPLES)) for each in analyses]
    points, wanted = list(zip(*by_completion, strict=True)), _mean_wanted(analyses)
    means = [fmean(fmean(each.leads) for each in move) for move in points]
    order = ranked(listed, means, analyses[0].points_a_logit)
    choices = tuple(
        Choice(
            listed[index].move,
            min(means[index], means[order[0]]),
            _error(points[index], points[order[0]]),
            facts_of(known, listed[index].end, wanted, points[index]),
        )
        for index in order
    )
    asked = next((each for each in choices if each.move == played), None)
    return PositionAdvice(known, choices, position.assumptions(), asked)


def _mean_wanted(analyses: Sequence[Analysis]) -> dict[Card, float]:
    beliefs = [each.belief().wanted for each in analyses]
    return {card: fmean(each[card] for each in beliefs) for card in beliefs[0]}


def _error(move: Sequence[Points], best: Sequence[Points]) -> float:
    """Add the spread between the completions, of which only one can be true, to the noise."""
    pairs = [(one.leads, other.leads) for one, other in zip(move, best, strict=True)]
    errors = [paired_error(one, other) for one, other in pairs]
    noise = fmean(each * each for each in errors)
    gaps = [fmean(one) - fmean(other) for one, other in pairs]
    spread = max(variance(gaps) - noise, 0) if len(gaps) > 1 else 0
    return sqrt(spread + (spread + noise) / len(gaps))
