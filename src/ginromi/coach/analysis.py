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
from .completions import completions
from .partial_position import Assumptions, PartialPosition
from .reasons.facts import facts_of
from .reasons.reason import Reason

_COMPLETIONS = 8
"""A completion is one guess at all that the user left out of a position. This many are tried."""
_FEWEST_SAMPLES = 4


@dataclass(frozen=True, slots=True)
class PositionAdvice(Advice):
    assumed: Assumptions
    played: Choice | None = None

    @property
    def reason(self) -> Reason:
        return self._reason_for_best(self.played)


def analyse(position: PartialPosition) -> PositionAdvice:
    """Rank the moves by their mean lead over several guesses at what the user left out.

    A move's error covers both the sampling noise and the disagreement between the guesses.
    """
    views, known = completions(position, _COMPLETIONS), position.remembered()
    played = position.played and without_default_melds(known, check_move(known, position.played))
    if views == [known] and not played:
        return PositionAdvice(known, advise(known).choices, position.assumptions())
    analyses = [Analysis(view) for view in views]
    middle = len(views) // 2
    listed = candidates(views[middle], analyses[middle], played)
    samples = QUESTION_ROLLOUTS // analyses[0].rollout_cost // len(views) // len(listed)
    last_moves = [each.last_move for each in listed]
    by_completion = [each.roll_out(last_moves, max(samples, _FEWEST_SAMPLES)) for each in analyses]
    points, wanted = list(zip(*by_completion, strict=True)), _mean_wanted(analyses)
    means = [fmean(fmean(each.leads) for each in move) for move in points]
    order = ranked(listed, means, analyses[0].points_a_logit)
    choices = tuple(
        Choice(
            listed[index].move,
            min(means[index], means[order[0]]),
            _error(points[index], points[order[0]]),
            facts_of(known, listed[index].last_move, wanted, points[index]),
        )
        for index in order
    )
    asked = next((each for each in choices if each.move == played), None)
    return PositionAdvice(known, choices, position.assumptions(), asked)


def _mean_wanted(analyses: Sequence[Analysis]) -> dict[Card, float]:
    beliefs = [each.belief().wanted for each in analyses]
    return {card: fmean(each[card] for each in beliefs) for card in beliefs[0]}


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
