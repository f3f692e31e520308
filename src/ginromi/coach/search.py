"""Finds the best move of one decision, and measures the others against it.

Hints, reviews, drills and the analyser all use this one search. It settles on the best move before
it looks at the move that was played, so they cannot disagree about a position.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

from ginromi.bots.match_point import Decisive, decisive_knocks, may_end_the_match
from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.cards import Card
from ginromi.game.moves import DISCARDS, TAKE, Move
from ginromi.game.view import Phase, View, deadwood_by_discard

from .candidates import candidates, is_big_gin_move
from .choice import Choice
from .gap import CRITIC_ERROR, Gap
from .reasons.compare import compare, feeds
from .reasons.facts import Facts, facts_of
from .reasons.reason import ReasonKind
from .trials import Trials

ROLLOUTS = 1200
"""The search for the best move stops at this many rollouts. Most decisions need far fewer."""
_SHOWN = 3
_FAR_LESS_DEADWOOD, _NO_WORSE = 4, 0.5
"""A discard that saves this much deadwood is preferred if it loses no more than these points."""
_SHOWDOWN_CHAINS = 40
"""A knock's risk of an undercut is measured against hands from this many runs of the sampler.

A run is a Markov chain, which can get stuck on one hand. Among many runs, that matters little.
"""
_REAL_SHARE = 0.9
"""Measured losses are multiplied by this, since rollouts overstate them.

`benchmarks/habits.py` finds the share by playing mistakes out against the opponent's real hand.
"""
_LEAST_MATCH_EFFECT = 6.0
"""The coach plays for points, unless the match score makes at least this many points' difference.

Near the target, a deal's outcome can do more or less for the chance of winning the match than its
points suggest. This is the threshold for that difference, over typical outcomes.
"""


class Search:
    def __init__(self, view: View, rollouts: int, completions: Sequence[View] = ()) -> None:
        """Find the best move. `completions` are guesses at the whole of a partly known `view`."""
        self._view, self._rollouts = view, rollouts
        views = completions or [view]
        self._analyses = _analyses(views)
        self._typical = self._analyses[len(views) // 2]
        self._logits = candidates(view, self._typical)
        self._facts: dict[LastMove, Facts] = {}
        self._gaps: dict[LastMove, Gap] = {}
        """These gaps to the best move were measured in deals that had no part in choosing it."""
        self.trials, self._worths = Trials(self._analyses), _for_the_match(views)
        self._best, self._for_the_match = self.trials.race(self._logits, rollouts), False
        self._decisive = Decisive([], [])
        if len(self._logits) > 1:
            self._doubt_a_surprise()
            self._prefer_less_deadwood()
            self._play_for_the_match()
            self._mind_match_point()

    def choices(self, played: Move | None, samples: int) -> tuple[Choice, ...]:
        """List the moves worth showing, the best first, each played out at least `samples` times.

        The move played is among them. It comes first if a second look finds it as good as the best.
        """
        judged = self._turn_of(played) if played else self._best
        best, for_the_match, gaps = self._best, self._for_the_match, dict(self._gaps)
        if judged != best:
            gaps[judged] = gaps.get(judged) or self._compare(best, judged)
            best, for_the_match = self._second_look(judged, gaps[judged])
        shown = list(dict.fromkeys([self._best, judged, *self._worth_showing()]))
        self._play_at_least(shown, samples)
        lead = self.trials.lead(self._best)
        found = [
            self._choice(move, lead, gaps.get(move), is_judged=move == judged) for move in shown
        ]
        first = found.pop(shown.index(best))
        if best != self._best:
            found[0], first = replace(found[0], error=first.error), replace(first, error=0)
        if not for_the_match:
            first = replace(first, lead=lead)
            found = [replace(each, lead=min(each.lead, lead)) for each in found]
        found.sort(key=lambda each: -each.lead)
        choices = replace(first, for_the_match=for_the_match), *found
        if played and is_big_gin_move(self._view, played):
            return tuple(replace(it, move=played) if it.facts.big_gin else it for it in choices)
        return choices

    def _play_at_least(self, moves: Sequence[LastMove], samples: int) -> None:
        samples = max(samples // self._typical.rollout_cost, 1)
        if short := [move for move in moves if self.trials.samples(move) < samples]:
            missing = samples - min(map(self.trials.samples, short))
            self.trials.play(list(dict.fromkeys([self._best, *short])), missing)

    def _choice(self, move: LastMove, lead: float, gap: Gap | None, *, is_judged: bool) -> Choice:
        gap = gap or self.trials.gap(self._best, move)
        scale = _REAL_SHARE if is_judged and gap.points > 0 else 1.0
        facts = self._facts_of(move)
        return Choice(facts.move, lead - scale * gap.points, scale * gap.error, facts, scale=scale)

    def _turn_of(self, played: Move) -> LastMove:
        """Return how a turn that starts with this move would best end."""
        if self._view.phase is Phase.DISCARD:
            if is_big_gin_move(self._view, played):
                return next(move for move in self._logits if is_big_gin_move(self._view, move))
            return played
        return self._best_of(move for move in self._logits if move) if played == TAKE else None

    def _worth_showing(self) -> list[LastMove]:
        """List the few best moves, and the ones that a player would ask about."""
        if self._view.phase is not Phase.DISCARD:
            return [self._turn_of(move) for move in self._view.legal_moves()]
        shown = [self._best]
        while len(shown) < min(_SHOWN, len(self._logits)):
            shown.append(self._best_of(move for move in self._logits if move not in shown))
        for knocks in (True, False):
            if moves := [move for move in self._logits if is_knock(move) == knocks]:
                shown.append(self._best_of(moves))
        if loose := self._other_loose_discards():
            left = deadwood_by_discard(self._view)
            plain = min(loose, key=lambda move: left[move.card or self._view.upcard])
            shown += [self._best_of(loose), plain]
        return shown

    def _other_loose_discards(self) -> list[Move]:
        loose = [DISCARDS[card] for card in self._view.layout.loose]
        return [move for move in self._logits if move and move in loose and move != self._best]

    def _best_of(self, moves: Iterable[LastMove]) -> LastMove:
        """Return the network's favourite of these moves, unless another one clearly did better."""
        best, *others = moves
        if self._best in (best, *others):
            return self._best
        for move in others:
            if self.trials.gap(move, best).is_clear:
                best = move
        return best

    def _prefer_less_deadwood(self) -> None:
        """Of two discards that are equally good, advise the one that a player would expect."""
        if self._view.phase is not Phase.DISCARD or not self._best or is_knock(self._best):
            return
        left = deadwood_by_discard(self._view)
        most = left[self._best.card or self._view.upcard] - _FAR_LESS_DEADWOOD
        lighter = [it for it in self._other_loose_discards() if it.card and left[it.card] <= most]
        # A move that has just lost its place for looking wrong does not get it back.
        lighter = [move for move in lighter if move not in self._gaps]
        if lighter and self.trials.gap(self._best, other := self._best_of(lighter)).is_tie:
            gap = self._compare(self._best, other)
            self._settle(other, gap, keeps=gap.points > _NO_WORSE)

    def _settle(self, other: LastMove, gap: Gap, *, keeps: bool) -> None:
        """Keep the best move, or put `other` in its place, and remember the gap between them."""
        if keeps:
            self._gaps[other] = gap
        else:
            self._best, self._gaps = other, {self._best: Gap(-gap.points, gap.error)}

    def _doubt_a_surprise(self) -> None:
        """Advise a move that looks wrong only if it is clearly the best."""
        best = self._best
        alike = [move for move in self._logits if move != best and is_knock(move) == is_knock(best)]
        if self._view.phase is not Phase.DISCARD:
            alike = [move for move in self._logits if (move is None) != (best is None)]
        if not alike:
            return
        other = self._best_of(alike)
        if self.trials.gap(best, other).points <= CRITIC_ERROR:
            if feeds(self._facts_of(best), self._facts_of(other)):
                self._settle(other, self.trials.gap(best, other), keeps=False)
        elif self._is_surprising(best, other):
            gap = self._compare(best, other)
            self._settle(other, gap, keeps=gap.is_clear)

    def _play_for_the_match(self) -> None:
        if not self._worths:
            return
        logits = candidates(self._view, self._worths.analyses[0])
        other = self._worths.race(logits | {self._best: 0.0}, self._rollouts)
        if other != self._best and self._worth_gap(other, self._best).is_clear:
            self._put_first(other)
        elif opposite := [move for move in logits if is_knock(move) != is_knock(self._best)]:
            self._for_the_match = self._worth_gap(self._best, opposite[0]).is_clear

    def _mind_match_point(self) -> None:
        """Never pass up a knock that wins the match, and never advise one that loses it."""
        if not may_end_the_match(self._view):
            return
        moves = [self._best, *self._logits]
        self._decisive = winning, losing = decisive_knocks(self._view, self._typical, moves)
        if winning:
            self._put_first(self._best_of(winning))
        elif self._best in losing:
            self._put_first(self._best_of(move for move in self._logits if move not in losing))

    def _put_first(self, move: LastMove) -> None:
        self._gaps = self._gaps if move == self._best else {}
        self._best, self._for_the_match = move, True

    def _second_look(self, played: LastMove, loss: Gap) -> tuple[LastMove, bool]:
        """Choose between the best move and the move played, and say if the match decided that."""
        best, (winning, losing) = self._best, self._decisive
        if winning or played in losing:
            return played if played in winning else best, True
        if not self._worths:
            keeps = loss.points > 0 or self._for_the_match
            return (best, self._for_the_match) if keeps else (played, False)
        worth = self._worth_gap(best, played)
        # A move that is as good for the match is no mistake, whatever points it gives up.
        if worth.points <= (CRITIC_ERROR if loss.is_clear else 0):
            return played, loss.points > 0
        if loss.points <= 0 and not worth.is_clear:
            return played, False
        alike = is_knock(played) == is_knock(best)
        return best, self._for_the_match if alike else worth.is_clear

    def _compare(self, better: LastMove, other: LastMove) -> Gap:
        """Measure a gap in new deals, since the winner of a race has usually had some luck."""
        gap = self._measure(self.trials, better, other)
        ahead = (better, other) if gap.points > 0 else (other, better)
        if abs(gap.points) <= CRITIC_ERROR or not self._is_surprising(*ahead):
            return gap
        # The critic may have misjudged a position that nothing simple explains, so do without it.
        trials = self.trials.fresh()
        trials.play([better, other], self._rollouts // 2, to_the_end=True)
        return trials.gap(better, other)

    def _worth_gap(self, better: LastMove, other: LastMove) -> Gap:
        assert self._worths
        return self._measure(self._worths, better, other)

    def _measure(self, like: Trials, better: LastMove, other: LastMove) -> Gap:
        trials, samples = like.fresh(), self._rollouts // self._typical.rollout_cost // 6
        trials.play([better, other], samples)
        gap = trials.gap(better, other)
        if gap.points > CRITIC_ERROR and not gap.is_clear:
            trials.play([better, other], 2 * samples)
        return trials.gap(better, other)

    def _is_surprising(self, better: LastMove, other: LastMove) -> bool:
        """Tell whether the better move probably feeds a meld, or nothing simple speaks for it."""
        one, two = self._facts_of(better), self._facts_of(other)
        return (
            feeds(one, two) or compare(self._view, one, two).ground is ReasonKind.NO_SIMPLE_REASON
        )

    def _facts_of(self, move: LastMove) -> Facts:
        if move not in self._facts:
            showdowns = self.trials.fresh()
            # A reason may quote the risk, so it has to be precise. A knock is cheap to play out.
            for _ in range(-(-_SHOWDOWN_CHAINS // len(self._analyses)) * is_knock(move)):
                showdowns.play([move], self._rollouts // 60 * len(self._analyses))
            found = showdowns.points(move, move)
            self._facts[move] = facts_of(self._view, move, self._wanted, found)
        return self._facts[move]

    @cached_property
    def _wanted(self) -> dict[Card, float]:
        beliefs = [each.belief().wanted for each in self._analyses]
        return {card: fmean(each[card] for each in beliefs) for card in beliefs[0]}


def _for_the_match(views: Sequence[View]) -> Trials | None:
    """Return trials whose leads are worths for the match, if the match's score matters enough."""
    if not views[0].match:
        return None
    analyses = _analyses(views, for_the_match=True)
    return Trials(analyses) if analyses[0].match_effect() >= _LEAST_MATCH_EFFECT else None


def _analyses(views: Sequence[View], *, for_the_match: bool = False) -> list[Analysis]:
    """Seed each completion differently, or those with the same pile would share their luck."""
    return [
        Analysis(view, 2 * at + for_the_match if at else None, for_the_match=for_the_match)
        for at, view in enumerate(views)
    ]
