"""Measures the moves of one position: what each leaves, and how far one is ahead of another."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.cards import Card
from ginromi.game.view import View

from .gap import CRITIC_ERROR, Gap
from .reasons.compare import compare
from .reasons.facts import Facts, facts_of, risk_of
from .reasons.reason import ReasonKind
from .trials import Trials

_SHOWDOWN_CHAINS = 40
"""A knock's risk of an undercut is measured against hands from this many runs of the sampler.

A run is a Markov chain, which can get stuck on one hand. Among many runs, that matters little.
"""
_SURPRISING_RISK = 0.4
LEAST_MATCH_EFFECT = 6.0
"""The coach plays for points, unless the match score makes at least this many points' difference.

Near the target, a deal's outcome can do more or less for the chance of winning the match than its
points suggest. This is the threshold for that difference, over typical outcomes.
"""


class Evaluator:
    def __init__(self, view: View, rollouts: int, completions: Sequence[View]) -> None:
        """Each measurement takes a share of `rollouts`."""
        self._view, self._rollouts = view, rollouts
        self._facts: dict[LastMove, Facts] = {}
        self.trials = Trials(_analyses(completions))
        self.worths = _for_the_match(completions)
        self.typical = self.trials.analyses[len(completions) // 2]

    def gap(self, better: LastMove, other: LastMove) -> Gap:
        """Measure a gap in new deals, since the winner of a race has usually had some luck."""
        gap = self._measure(self.trials, better, other)
        ahead = (better, other) if gap.points > 0 else (other, better)
        if gap._replace(points=abs(gap.points)).is_tie or not self.is_surprising(*ahead):
            return gap
        # The critic may have misjudged a position that nothing simple explains, so do without it.
        trials = self.trials.fresh()
        trials.play([better, other], self._rollouts // 3, to_the_end=True)
        return trials.gap(better, other)

    def worth_gap(self, better: LastMove, other: LastMove) -> Gap:
        assert self.worths
        return self._measure(self.worths, better, other)

    def _measure(self, like: Trials, better: LastMove, other: LastMove) -> Gap:
        trials, samples = like.fresh(), self._rollouts // self.typical.rollout_cost // 6
        trials.play([better, other], samples)
        gap = trials.gap(better, other)
        if gap.points > CRITIC_ERROR and not gap.is_clear:
            trials.play([better, other], 2 * samples)
        return trials.gap(better, other)

    def is_surprising(self, better: LastMove, other: LastMove) -> bool:
        """Tell whether the better move probably feeds a meld, or nothing simple speaks for it."""
        one, two = self.facts(better), self.facts(other)
        simple = compare(self._view, one, two).ground is not ReasonKind.NO_SIMPLE_REASON
        return self.feeds(better, other) or not simple

    def feeds(self, better: LastMove, other: LastMove) -> bool:
        """Tell whether the better move's discard is far likelier to meld for the opponent."""
        ours, theirs = (risk_of(self._view, move, self._wanted) or 0 for move in (better, other))
        return ours - theirs >= _SURPRISING_RISK

    def facts(self, move: LastMove) -> Facts:
        if move not in self._facts:
            showdowns = self.trials.fresh()
            # A reason may quote the risk, so it has to be precise. A knock is cheap to play out.
            for _ in range(-(-_SHOWDOWN_CHAINS // len(self.trials.analyses)) * is_knock(move)):
                showdowns.play([move], self._rollouts // 60 * len(self.trials.analyses))
            found = showdowns.points(move, move)
            self._facts[move] = facts_of(self._view, move, self._wanted, found)
        return self._facts[move]

    @cached_property
    def _wanted(self) -> dict[Card, float]:
        beliefs = [each.belief().wanted for each in self.trials.analyses]
        return {card: fmean(each[card] for each in beliefs) for card in beliefs[0]}


def _for_the_match(views: Sequence[View]) -> Trials | None:
    """Return trials whose leads are worths for the match, if the match's score matters enough."""
    if not views[0].match:
        return None
    analyses = _analyses(views, for_the_match=True)
    return Trials(analyses) if analyses[0].match_effect() >= LEAST_MATCH_EFFECT else None


def _analyses(views: Sequence[View], *, for_the_match: bool = False) -> list[Analysis]:
    """Seed each completion differently, or those with the same pile would share their luck."""
    return [
        Analysis(view, 2 * at + for_the_match if at else None, for_the_match=for_the_match)
        for at, view in enumerate(views)
    ]
