"""Evaluates one decision, from a seat's view and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ginromi.bots.match_equity import may_end, win_probability
from ginromi.engine import Analysis, Floats, TurnEnd, is_compiled, paired_errors
from ginromi.game.moves import Move
from ginromi.game.view import View

from .budget import FULL_BUDGET, SMALL_BUDGET, Budget
from .candidates import UNLIKELY, candidates, without_default_melds
from .facts import Facts, facts_of
from .uncertainty import widened

_FEWEST_SAMPLES = 3
_SHARE_FOR_THE_OBVIOUS = 0.25
_STANDARD_ERRORS = 2.0
_CRITIC_ERROR = 1.5
"""The critic's own errors are about this many points, and no rollout shows them."""
_LEAST_EQUITY_GAIN = 0.01
"""A smaller gain in the chance of winning the match is not worth giving points up for."""
_RARE_POINTS, _RARE_EQUITY = 25.0, 0.5
"""A rare turn, such as an undercut, swings the lead and the chance of the match by this much."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    lead: float
    """The mover can expect this lead at the end of the deal."""
    error: float
    """This is the standard error of its lead less the best move's."""
    facts: Facts
    for_the_match: bool = False
    """It is set if the move is best for the match, whatever its points."""


@dataclass(frozen=True, slots=True)
class Verdict:
    choices: tuple[Choice, ...]
    """The best comes first."""
    played: Choice

    @property
    def loss(self) -> float:
        return max(self.choices[0].lead - self.played.lead, 0.0)

    @property
    def loses_points(self) -> bool:
        return self.loss - _STANDARD_ERRORS * self.played.error > _CRITIC_ERROR

    @property
    def risks_the_match(self) -> bool:
        """Tell whether it knocks where the match needs playing on, or the other way round."""
        best = self.choices[0]
        return best.for_the_match and best.facts.knocks != self.played.facts.knocks

    @property
    def is_mistake(self) -> bool:
        return self.loses_points or self.risks_the_match


def hint(view: View, budget: Budget = FULL_BUDGET) -> tuple[Choice, ...]:
    """Advise a player who is waiting. Uncompiled, a full budget would take too long."""
    if budget == FULL_BUDGET and not is_compiled():
        budget = SMALL_BUDGET
    return advise(view, budget.hint_rollouts, few_samples=budget.few_samples)


def advise(
    view: View, rollouts: int = FULL_BUDGET.hint_rollouts, *, few_samples: bool = False
) -> tuple[Choice, ...]:
    """Return the few best moves, the best first."""
    decision = _Decision(view, None, few_samples)
    return decision.for_the_match(decision.evaluate(rollouts), None, rollouts)


def judge(
    view: View, move: Move, rollouts: int = FULL_BUDGET.move_rollouts, *, few_samples: bool = False
) -> Verdict:
    """Compare a move with the best. The same view and move always get the same verdict."""
    return next(filter(None, judge_in_steps(view, move, rollouts, few_samples=few_samples)))


def judge_in_steps(
    view: View, move: Move, rollouts: int, *, few_samples: bool
) -> Iterator[Verdict | None]:
    """Yield `None` between the batches of rollouts, and then the verdict."""
    move = without_default_melds(view, move)
    decision = _Decision(view, move, few_samples)
    obvious = all(each.logit <= UNLIKELY for each in decision.candidates if each.move != move)
    choices = decision.evaluate(int(rollouts * (_SHARE_FOR_THE_OBVIOUS if obvious else 1) / 2))
    yield None
    if choices[0].move != move:
        choices = decision.measure_again(choices, move, rollouts // 2)
        yield None
    choices = decision.for_the_match(choices, move, rollouts)
    yield Verdict(choices, next(each for each in choices if each.move == move))


class _Decision:
    def __init__(self, view: View, played: Move | None, few_samples: bool) -> None:
        self._view, self._analysis, self._few_samples = view, Analysis(view), few_samples
        self.candidates = candidates(view, self._analysis, played)

    def evaluate(self, rollouts: int) -> tuple[Choice, ...]:
        listed, analysis = self.candidates, self._analysis
        points = self._roll_out([each.end for each in listed], rollouts)
        leads = points[..., 0] - points[..., 1]
        means = leads.mean(axis=0)
        # A move that the network doubts does not come out on top by a hair of luck.
        best = int(np.argmax(means + [analysis.points_a_logit * each.logit for each in listed]))
        errors, wanted = self._errors(leads, best), analysis.belief().wanted
        choices: dict[Move, Choice] = {}
        for index in sorted(range(len(listed)), key=lambda at: (at != best, -means[at])):
            move, end, _ = listed[index]
            # A take is listed with several ends, and only its best one counts.
            if move not in choices:
                facts = facts_of(self._view, end, wanted, points[:, index])
                lead = float(min(means[index], means[best]))
                choices[move] = Choice(move, lead, errors[index], facts)
        return tuple(choices.values())

    def measure_again(
        self, choices: Sequence[Choice], move: Move, rollouts: int
    ) -> tuple[Choice, ...]:
        """Measure the loss in fresh deals, since the best of several looks better than it is."""
        best, played = choices[0], next(each for each in choices if each.move == move)
        points = self._roll_out([best.facts.end, played.facts.end], rollouts)
        leads = points[..., 0] - points[..., 1]
        loss, error = float((leads[:, 0] - leads[:, 1]).mean()), self._errors(leads, 0)[1]
        others = [each for each in choices[1:] if each is not played]
        if loss <= 0:
            return (replace(played, lead=best.lead, error=0), replace(best, error=error), *others)
        others.append(replace(played, lead=best.lead - loss, error=error))
        return (best, *sorted(others, key=lambda choice: -choice.lead))

    def for_the_match(
        self, choices: Sequence[Choice], played: Move | None, rollouts: int
    ) -> tuple[Choice, ...]:
        """Near the match's end, compare knocking and playing on by the chance of winning."""
        standing, best = self._view.match, choices[0]
        rivals = [each for each in choices if each.facts.knocks != best.facts.knocks]
        if not (standing and may_end(standing) and rivals):
            return tuple(choices)
        rival = next((each for each in rivals if each.move == played), rivals[0])
        utility = partial(win_probability, standing, self._view.seat)
        ends = best.facts.end, rival.facts.end
        gain, error, samples = self._analysis.gain(*ends, utility, rollouts)
        error = widened(error, samples, _RARE_EQUITY) if self._few_samples else error
        clear = abs(gain) - _STANDARD_ERRORS * error > _LEAST_EQUITY_GAIN
        # A move that is no worse for the match is no mistake, whatever points it gives up.
        if gain >= 0 and (clear or rival.move == played):
            best = rival
        first = replace(best, for_the_match=clear or best is rival)
        return (first, *(each for each in choices if each is not best))

    def _errors(self, leads: Floats, against: int) -> list[float]:
        errors: list[float] = paired_errors(leads, against).tolist()
        if self._few_samples:
            swing = _RARE_POINTS * (1 + self._view.rules.doubles(self._view.upcard))
            errors = [widened(each, len(leads), swing) for each in errors]
            errors[against] = 0.0
        return errors

    def _roll_out(self, ends: Sequence[TurnEnd], rollouts: int) -> Floats:
        samples = rollouts // self._analysis.rollout_cost // len(ends)
        return self._analysis.roll_out(ends, max(samples, _FEWEST_SAMPLES))
