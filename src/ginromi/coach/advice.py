"""One decision, weighed from a seat's view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b
from typing import Any

import numpy as np

from ginromi.bots.stakes import may_end, winning_chances
from ginromi.engine import weights
from ginromi.engine.bridge import as_seen
from ginromi.engine.jit import Floats, Ints
from ginromi.engine.rollouts import TO_THE_END, beliefs
from ginromi.engine.search import (
    POINTS_A_LOGIT,
    ROLLOUTS_A_WHOLE_DEAL,
    gain_by,
    horizon,
    paired_errors,
    sampled_points,
)
from ginromi.game.moves import Move
from ginromi.game.view import View

from .facts import Facts, facts_of
from .options import UNLIKELY, Candidate, candidates, plain

ROLLOUTS = 1000
_FEWEST_SAMPLES = 3
_SHARE_FOR_THE_OBVIOUS = 0.25
_CLEAR = 2.0
"""In standard errors."""
_TRIFLE = 1.5
"""Points. The critic's own errors are about this large, and no rollout shows them."""
_A_CHANCE = 0.01
"""The least gain in the chance of the match that is worth giving points up for."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    lead: float
    """The mover's expected lead at the end of the deal."""
    error: float
    """The standard error of its distance from the best move."""
    facts: Facts
    for_the_match: bool = False
    """It is best for the match, whatever its points."""


@dataclass(frozen=True, slots=True)
class Verdict:
    choices: tuple[Choice, ...]
    """The best first."""
    played: Choice

    @property
    def loss(self) -> float:
        return max(self.choices[0].lead - self.played.lead, 0.0)

    @property
    def loses_points(self) -> bool:
        return self.loss - _CLEAR * self.played.error > _TRIFLE

    @property
    def risks_the_match(self) -> bool:
        """It knocks where the match needs playing on, or the other way round."""
        best = self.choices[0]
        return best.for_the_match and best.facts.knocks != self.played.facts.knocks

    @property
    def is_mistake(self) -> bool:
        return self.loses_points or self.risks_the_match


def advise(view: View, rollouts: int = 3 * ROLLOUTS) -> tuple[Choice, ...]:
    """The few best moves, the best first."""
    position = _Position(view)
    return position.for_the_match(position.weigh(candidates(view, None), rollouts), None, rollouts)


def judge(view: View, move: Move, rollouts: int = ROLLOUTS) -> Verdict:
    """The same view and move always get the same verdict."""
    position, move, listed = _Position(view), plain(view, move), candidates(view, move)
    obvious = all(each.logit <= UNLIKELY for each in listed if each.move != move)
    first_look = rollouts * (_SHARE_FOR_THE_OBVIOUS if obvious else 1) / 2
    choices = position.weigh(listed, int(first_look))
    if choices[0].move != move:
        choices = position.measure_again(choices, move, rollouts // 2)
    choices = position.for_the_match(choices, move, rollouts)
    return Verdict(choices, next(each for each in choices if each.move == move))


class _Position:
    def __init__(self, view: View) -> None:
        self._view = view
        self._seen: Any = as_seen(view)
        seed = blake2b(self._seen.tobytes(), digest_size=7).digest()
        self._dice: Ints = np.array([int.from_bytes(seed)])
        self._candidates: dict[Move, Candidate] = {}

    def weigh(self, listed: Sequence[Candidate], rollouts: int) -> tuple[Choice, ...]:
        points = self._play(listed, rollouts)
        leads = points[..., 0] - points[..., 1]
        scale = POINTS_A_LOGIT * int(self._seen["factor"][0])
        means = leads.mean(axis=0)
        # A move that the network doubts does not come out on top by a hair of luck.
        best = int(np.argmax(means + [scale * each.logit for each in listed]))
        errors, chances = paired_errors(leads, best), beliefs(self._seen, weights.shipped())
        choices = []
        for index in sorted(range(len(listed)), key=lambda at: (at != best, -means[at])):
            move, end, _, _ = listed[index]
            if self._candidates.setdefault(move, listed[index]) is listed[index]:
                facts = facts_of(self._view, end, chances, points[:, index])
                lead = float(min(means[index], means[best]))
                choices.append(Choice(move, lead, float(errors[index]), facts))
        return tuple(choices)

    def measure_again(
        self, choices: Sequence[Choice], move: Move, rollouts: int
    ) -> tuple[Choice, ...]:
        """The best of several looks better than it is, so the loss comes from fresh deals."""
        best, played = choices[0], next(each for each in choices if each.move == move)
        points = self._play([self._candidates[best.move], self._candidates[move]], rollouts)
        leads = points[..., 0] - points[..., 1]
        loss, error = float((leads[:, 0] - leads[:, 1]).mean()), float(paired_errors(leads, 0)[1])
        others = [each for each in choices[1:] if each is not played]
        if loss <= 0:
            return (replace(played, lead=best.lead, error=0), replace(best, error=error), *others)
        others.append(replace(played, lead=best.lead - loss, error=error))
        return (best, *sorted(others, key=lambda choice: -choice.lead))

    def for_the_match(
        self, choices: Sequence[Choice], played: Move | None, rollouts: int
    ) -> tuple[Choice, ...]:
        """Near the match's end, knocking and playing on are compared by the chance of winning."""
        standing, best = self._view.match, choices[0]
        rivals = [each for each in choices if each.facts.knocks != best.facts.knocks]
        if not (standing and may_end(standing) and rivals):
            return tuple(choices)
        rival = next((each for each in rivals if each.move == played), rivals[0])
        both = self._candidates[best.move].option, self._candidates[rival.move].option
        chances = partial(winning_chances, standing, self._view.seat)
        gain, error = gain_by(self._seen, weights.shipped(), both, chances, rollouts, self._dice)
        clear = abs(gain) - _CLEAR * error > _A_CHANCE
        # A move that is no worse for the match is no mistake, whatever points it gives up.
        if gain >= 0 and (clear or rival.move == played):
            best = rival
        first = replace(best, for_the_match=clear or best is rival)
        return (first, *(each for each in choices if each is not best))

    def _play(self, listed: Sequence[Candidate], rollouts: int) -> Floats:
        cost = ROLLOUTS_A_WHOLE_DEAL if horizon(self._seen) == TO_THE_END else 1
        samples = max(rollouts // cost // len(listed), _FEWEST_SAMPLES)
        options = [each.option for each in listed]
        return sampled_points(self._seen, weights.shipped(), options, samples, self._dice)
