"""Finds the best move of one decision.

Hints, reviews, drills and the analyser all use this one search. It settles on the best move before
it looks at the move that was played, so they cannot disagree about a position.
"""

from collections.abc import Iterable, Sequence

from ginromi.bots.match_point import Decisive, decisive_knocks, may_end_the_match
from ginromi.engine import LastMove, is_knock
from ginromi.game.moves import DISCARDS, Move
from ginromi.game.view import Phase, View, deadwood_by_discard

from .candidates import candidates
from .evaluator import Evaluator
from .gap import CRITIC_ERROR, Gap

ROLLOUTS = 1200
"""The search for the best move stops at this many rollouts. Most decisions need far fewer."""
_LONG_SHOT = -8.0
"""The network would never play a move whose logit is this low."""
_LESS_DEADWOOD = 2
"""Of two discards that are equally good, one that saves this much deadwood is preferred."""


class Search:
    def __init__(self, view: View, rollouts: int, completions: Sequence[View] = ()) -> None:
        """Find the best move. `completions` are guesses at the whole of a partly known `view`."""
        self.view, self._rollouts = view, rollouts
        self.evaluator = Evaluator(view, rollouts, completions or [view])
        self._trials = self.evaluator.trials
        self.moves = candidates(view, self.evaluator.typical)
        self.best, self._for_the_match = self._trials.race(self.moves, rollouts), False
        self._gaps: dict[LastMove, Gap] = {}
        """These gaps to the best move have been measured apart from the race."""
        self._decisive = Decisive([], [])
        if len(self.moves) > 1:
            self._doubt_a_long_shot()
            self._doubt_a_surprise()
            self._prefer_less_deadwood()
            self._play_for_the_match()
            self._mind_match_point()

    def gap_to(self, move: LastMove) -> Gap:
        return self._gaps.get(move) or self._trials.gap(self.best, move)

    def other_loose_discards(self) -> dict[Move, int]:
        """Map each discard of a loose card, apart from the best move, to the deadwood left."""
        left = deadwood_by_discard(self.view)
        loose = {DISCARDS[card]: left[card] for card in self.view.layout.loose}
        return {it: loose[it] for it in self.moves if it and it in loose and it != self.best}

    def best_of(self, moves: Iterable[LastMove]) -> LastMove:
        """Return the network's favourite of these moves, unless another one clearly did better."""
        best, *others = moves
        if self.best in (best, *others):
            return self.best
        for move in others:
            if self._trials.gap(move, best).is_clear:
                best = move
        return best

    def second_look(self, played: LastMove) -> tuple[LastMove, bool]:
        """Choose between the best move and the move played, and say if the match decided that."""
        best, (winning, losing) = self.best, self._decisive
        if played == best:
            return best, self._for_the_match
        loss = self._gaps[played] = self._gaps.get(played) or self.evaluator.gap(best, played)
        if winning or played in losing:
            return played if played in winning else best, True
        if not self.evaluator.worths:
            keeps = loss.points > 0 or self._for_the_match or self._is_long_shot(played, loss)
            return (best, self._for_the_match) if keeps else (played, False)
        worth = self.evaluator.worth_gap(best, played)
        # A move that is as good for the match is no mistake, whatever points it gives up.
        if worth.points <= (CRITIC_ERROR if loss.is_clear else 0):
            return played, loss.points > 0
        if loss.points <= 0 and not (worth.is_clear or self._is_long_shot(played, loss)):
            return played, False
        alike = is_knock(played) == is_knock(best)
        return best, self._for_the_match if alike else worth.is_clear

    def _is_long_shot(self, played: LastMove, loss: Gap) -> bool:
        """Tell whether the network rules a move out, and its lead may well be noise."""
        return self.moves.get(played, 0) <= _LONG_SHOT and loss.is_vague

    def _doubt_a_long_shot(self) -> None:
        """Keep a move that the network rules out only if it beats the favourite in new deals too.

        Among many moves, one wins by luck now and then, above all if large bonuses add noise.
        """
        favourite, *others = self.moves
        opposite = [move for move in others if is_knock(move) != is_knock(favourite)]
        kept = favourite, *opposite[:1]
        likely = {it: logit for it, logit in self.moves.items() if logit > _LONG_SHOT or it in kept}
        if self.best not in likely and not self.evaluator.gap(self.best, favourite).is_certain:
            self.best = self._trials.race(likely, self._rollouts)

    def _doubt_a_surprise(self) -> None:
        """Advise a move that looks wrong only if a second look confirms its lead."""
        best = self.best
        alike = [move for move in self.moves if move != best and is_knock(move) == is_knock(best)]
        if self.view.phase is not Phase.DISCARD:
            alike = [move for move in self.moves if (move is None) != (best is None)]
        if not alike:
            return
        safer = {it: self._trials.gap(best, it) for it in alike if self.evaluator.feeds(best, it)}
        close = [move for move, gap in safer.items() if not gap.is_clear]
        other = min(close, key=safer.__getitem__) if close else self.best_of(alike)
        gap, risky = self._trials.gap(best, other), self.evaluator.feeds(best, other)
        if risky or (gap.is_clear and self.evaluator.is_surprising(best, other)):
            gap = self.evaluator.gap(best, other)
            self._settle(other, gap, keeps=not gap.is_tie)

    def _prefer_less_deadwood(self) -> None:
        """Of two discards that are equally good, advise the one that a player would expect."""
        if self.view.phase is not Phase.DISCARD or is_knock(self.best):
            return
        most = self.evaluator.facts(self.best).deadwood - _LESS_DEADWOOD
        lighter = [move for move, left in self.other_loose_discards().items() if left <= most]
        # A move that has just lost its place for looking wrong does not get it back.
        lighter = [move for move in lighter if move not in self._gaps]
        if lighter and self._trials.gap(self.best, other := self.best_of(lighter)).is_tie:
            gap = self.evaluator.gap(self.best, other)
            self._settle(other, gap, keeps=gap.points > CRITIC_ERROR)

    def _settle(self, other: LastMove, gap: Gap, *, keeps: bool) -> None:
        """Keep the best move, or put `other` in its place, and remember the gap between them."""
        if keeps:
            self._gaps[other] = gap
        else:
            self.best, self._gaps = other, {self.best: Gap(-gap.points, gap.error)}

    def _play_for_the_match(self) -> None:
        if not self.evaluator.worths:
            return
        logits = candidates(self.view, self.evaluator.worths.analyses[0])
        other = self.evaluator.worths.race(logits | {self.best: 0.0}, self._rollouts)
        if other != self.best and self.evaluator.worth_gap(other, self.best).is_clear:
            self._put_first(other)
        elif opposite := [move for move in logits if is_knock(move) != is_knock(self.best)]:
            self._for_the_match = self.evaluator.worth_gap(self.best, opposite[0]).is_clear

    def _mind_match_point(self) -> None:
        """Never pass up a knock that wins the match, and never advise one that loses it."""
        if not may_end_the_match(self.view):
            return
        moves = [self.best, *self.moves]
        self._decisive = winning, losing = decisive_knocks(self.view, self.evaluator.typical, moves)
        if winning:
            self._put_first(self.best_of(winning))
        elif self.best in losing:
            self._put_first(self.best_of(move for move in self.moves if move not in losing))

    def _put_first(self, move: LastMove) -> None:
        self._gaps = self._gaps if move == self.best else {}
        self.best, self._for_the_match = move, True
