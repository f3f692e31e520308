"""Ranks the moves in a position of which only a part is remembered."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ginromi.engine import Analysis, Floats, paired_errors
from ginromi.game.cards import Card
from ginromi.game.view import check_move

from .advice import Advice, Choice, advise, affordable, ranked, widened_errors
from .budget import FULL_BUDGET, Budget
from .candidates import Candidate, candidates, without_default_melds
from .reasons.facts import facts_of
from .reasons.reason import Reason
from .recollection import Assumptions, Recollection

_FEWEST_SAMPLES = 4


@dataclass(frozen=True, slots=True)
class PositionAdvice(Advice):
    assumed: Assumptions
    played: Choice | None = None

    @property
    def reason(self) -> Reason:
        return self._reason_against(self.played)


def analyse(position: Recollection, budget: Budget = FULL_BUDGET) -> PositionAdvice:
    """Play the same moves out in several completions. The error includes how much they differ."""
    budget = affordable(budget)
    views, known = position.completions(budget.completions), position.remembered()
    played = position.played and without_default_melds(known, check_move(known, position.played))
    if views == [known] and not played:
        choices = advise(known, budget.hint_rollouts, few_samples=budget.few_samples).choices
        return PositionAdvice(known, choices, position.assumptions())
    analyses = [Analysis(view) for view in views]
    middle = len(views) // 2
    listed = candidates(views[middle], analyses[middle], played)
    samples = budget.question_rollouts // analyses[0].rollout_cost // len(views) // len(listed)
    ends = [each.end for each in listed]
    points = np.stack([each.roll_out(ends, max(samples, _FEWEST_SAMPLES)) for each in analyses])
    leads, wanted = points[..., 0] - points[..., 1], _mean_wanted(analyses)
    means = leads.mean(axis=(0, 1))
    order = ranked(listed, means, analyses[0].points_a_logit)
    errors = _errors(leads, order[0])
    if budget.few_samples:
        errors = widened_errors(known, errors, leads[..., 0].size, order[0])

    def choice(index: int, candidate: Candidate) -> Choice:
        facts = facts_of(known, candidate.end, wanted, points[:, :, index].reshape(-1, 2))
        return Choice(candidate.move, float(min(means[[index, order[0]]])), errors[index], facts)

    choices = tuple(choice(index, listed[index]) for index in order)
    asked = next((each for each in choices if each.move == played), None)
    return PositionAdvice(known, choices, position.assumptions(), asked)


def _mean_wanted(analyses: Sequence[Analysis]) -> dict[Card, float]:
    beliefs = [each.belief().wanted for each in analyses]
    return {card: sum(each[card] for each in beliefs) / len(beliefs) for card in beliefs[0]}


def _errors(leads: Floats, best: int) -> list[float]:
    """Add the spread between the completions, of which only one can be true, to the noise."""
    noise = np.mean([paired_errors(each, best) ** 2 for each in leads], axis=0)
    gaps = (leads - leads[..., [best]]).mean(axis=1)
    spread = np.maximum(gaps.var(axis=0, ddof=len(leads) > 1) - noise, 0)
    errors: list[float] = np.sqrt(spread + (spread + noise) / len(leads)).tolist()
    return errors
