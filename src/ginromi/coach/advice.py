"""Ranks the moves of one decision, and judges the move that was played.

It sees only the player's view. A rollout plays a move out in one random deal that fits that view.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from statistics import fmean

from ginromi.bots.match_point import decisive_knocks, may_end_the_match
from ginromi.engine import Analysis, LastMove, Points, is_knock, paired_error
from ginromi.game.errors import IllegalMoveError
from ginromi.game.moves import TAKE, Move
from ginromi.game.view import Phase, View

from .candidates import UNLIKELY, Candidate, candidates, without_default_melds
from .habits import Kind
from .reasons.compare import compare
from .reasons.facts import Facts, facts_of
from .reasons.reason import Reason, ReasonKind, Side
from .reasons.wording import in_english

HINT_ROLLOUTS = 3000
QUESTION_ROLLOUTS = 8000
"""The rollouts for analysing a position that the user enters, or for judging a drill's answer."""
MOVE_ROLLOUTS = 1000
"""A review spends at most this many rollouts on one decision."""

_FEWEST_SAMPLES = 3
_SHOWDOWNS, _SHOWDOWNS_PER_ROLLOUT = 1000, 8
"""A knock's risk of an undercut is measured against up to 1,000 sampled hands, 8 a rollout."""
_CHAINS = 40
"""Those hands come from this many separate runs of the sampler.

A run is a Markov chain, which can get stuck on one hand. Among many runs, that matters little.
"""
_SHARE_FOR_THE_OBVIOUS = 0.25
"""A decision gets only this share of its rollouts if the network rules out every other move."""
_STANDARD_ERRORS = 2.0
_CRITIC_ERROR = 1.5
"""The critic, the network that scores a rollout's last position, errs by about this many points.

More rollouts do not reduce that error, so a smaller loss is never called a mistake.
"""
_REAL_SHARE = 0.9
"""Measured losses are multiplied by this, since rollouts overstate them.

`benchmarks/habits.py` finds the share by playing mistakes out against the opponent's real hand.
"""
_SMALL_GAP = 2.5
"""Moves that differ by more points than this are never called equally good, whatever the error."""
_LEAST_MATCH_EFFECT = 6.0
"""The coach plays for points, unless the match score makes at least this many points' difference.

Near the target, a deal's outcome can do more or less for the chance of winning the match than its
points suggest. This is the threshold for that difference, over typical outcomes.
"""


@dataclass(frozen=True, slots=True)
class Choice:
    """One possible move, with what the coach found out about it."""

    move: Move
    lead: float
    """The player's expected points in this deal after the move, less the opponent's."""
    error: float
    """The standard error of the gap between this move's lead and the best move's."""
    facts: Facts
    for_the_match: bool = False
    """True if the move ranks first for its chance of winning the match, and not for its points."""
    scale: float = 1.0
    """The measured gap to the best move, and its error, have been multiplied by this factor."""


@dataclass(frozen=True, slots=True)
class Advice:
    view: View
    choices: tuple[Choice, ...]
    """The best comes first."""

    @property
    def reason(self) -> Reason:
        return self._reason_for_best(None)

    @property
    def why(self) -> str:
        """Give the reason as an English sentence."""
        return in_english(self.reason, self.view)

    def _reason_for_best(self, played: Choice | None) -> Reason:
        """Explain why the best move beats the one played, or else why it beats the second best."""
        best = self.choices[0]
        other = played if played and played is not best else self.choices[:2][-1]
        return reason_against(self.view, best, other)


@dataclass(frozen=True, slots=True)
class Verdict(Advice):
    """Advice on a position, together with the move that was played in it."""

    played: Choice

    @property
    def loss(self) -> float:
        return max(self.choices[0].lead - self.played.lead, 0.0)

    @property
    def loses_points(self) -> bool:
        return _is_clear(self.loss, self.played.error, self.played.scale)

    @property
    def is_mistake(self) -> bool:
        return self.loses_points or _risks_the_match(self.choices[0], self.played)

    @property
    def reason(self) -> Reason:
        return self._reason_for_best(self.played)

    @property
    def kind(self) -> Kind:
        """Name the habit that the loss counts towards."""
        best, played = self.choices[0], self.played
        if self.view.phase is not Phase.DISCARD:
            return Kind.POOR_TAKE if played.move == TAKE else Kind.MISSED_TAKE
        if best.facts.knocks != played.facts.knocks:
            return Kind.EARLY_KNOCK if played.facts.knocks else Kind.MISSED_KNOCK
        kind = compare(self.view, (best.move, best.facts), (played.move, played.facts)).ground
        feeds = kind in (ReasonKind.SAFETY, ReasonKind.SAFE_CARD)
        return Kind.RISKY_DISCARD if feeds else Kind.POOR_DISCARD


def reason_against(view: View, best: Choice, other: Choice) -> Reason:
    gap, sides = best.lead - other.lead, (Side(best.move), Side(other.move))
    clear = _is_clear(gap, other.error, other.scale)
    if other is best:
        return Reason(ReasonKind.ONLY_MOVE, *sides)
    if not clear and (_risks_the_match(best, other) or (best.for_the_match and gap < 0)):
        return Reason(ReasonKind.MATCH, *sides)
    if best.facts.goes_gin and not other.facts.goes_gin:
        return Reason(ReasonKind.GIN, *sides)
    if not clear and gap <= max(_CRITIC_ERROR, min(_STANDARD_ERRORS * other.error, _SMALL_GAP)):
        return Reason(ReasonKind.CLOSE, *sides)
    return replace(compare(view, (best.move, best.facts), (other.move, other.facts)), sure=clear)


def _is_clear(gap: float, error: float, scale: float = 1) -> bool:
    """Tell whether a gap in points is more than sampling noise and the critic's error explain."""
    return gap - _STANDARD_ERRORS * error > _CRITIC_ERROR * scale


def _risks_the_match(best: Choice, other: Choice) -> bool:
    """Tell whether `best` was chosen to win the match, and only one of the two moves knocks."""
    return best.for_the_match and best.facts.knocks != other.facts.knocks


def _put_first(
    best: Choice, choices: Sequence[Choice], *, for_the_match: bool
) -> tuple[Choice, ...]:
    return (replace(best, for_the_match=for_the_match), *(it for it in choices if it is not best))


def _challenger(
    choices: Sequence[Choice], played: Move | None, logits: Mapping[LastMove, float]
) -> Choice | None:
    """Pick one move that may be better for the match than `choices[0]`, the best for points.

    `logits` are the network's ratings when it plays for the match. A move qualifies if it is rated
    higher, or if only one of the two knocks. Of those, take the move played, or else the top rated.
    """

    def logit(choice: Choice) -> float:
        return logits.get(choice.facts.last_move, -inf)

    best, *others = choices
    challengers = [
        it for it in others if logit(it) > logit(best) or it.facts.knocks != best.facts.knocks
    ]
    return max(challengers, key=lambda it: (it.move == played, logit(it)), default=None)


def advise(view: View, rollouts: int = HINT_ROLLOUTS) -> Advice:
    """Rank the few best moves of the seat whose turn it is."""
    if not view.legal_moves():
        raise IllegalMoveError("not_to_move", "this seat has no move to make now")
    decision = _Decision(view, None)
    return Advice(view, decision.for_the_match(decision.evaluate(rollouts), None, rollouts))


def judge(view: View, move: Move, rollouts: int = MOVE_ROLLOUTS) -> Verdict:
    """Compare a move with the best. The same view and move always get the same verdict."""
    move = without_default_melds(view, move)
    decision = _Decision(view, move)
    obvious = all(each.logit <= UNLIKELY for each in decision.candidates if each.move != move)
    choices = decision.evaluate(int(rollouts * (_SHARE_FOR_THE_OBVIOUS if obvious else 1) / 2))
    if choices[0].move != move:
        choices = decision.measure_again(choices, move, rollouts // 2)
    choices = decision.for_the_match(choices, move, rollouts)
    return Verdict(view, choices, next(each for each in choices if each.move == move))


def ranked(listed: Sequence[Candidate], means: Sequence[float], points_a_logit: float) -> list[int]:
    """Return the candidates' indexes, the best first, given each one's mean lead.

    A take may be listed several times, with different discards. Only its best entry is kept.
    """
    # The network's rating counts too, so that a move it doubts cannot come first by a little luck.
    best = max(range(len(listed)), key=lambda at: means[at] + points_a_logit * listed[at].logit)
    first: dict[Move, int] = {}
    for index in sorted(range(len(listed)), key=lambda at: (at != best, -means[at])):
        first.setdefault(listed[index].move, index)
    return list(first.values())


class _Decision:
    def __init__(self, view: View, played: Move | None) -> None:
        self._view, self._analysis = view, Analysis(view)
        self.candidates = candidates(view, self._analysis, played)

    def evaluate(self, rollouts: int) -> tuple[Choice, ...]:
        listed, analysis = self.candidates, self._analysis
        points = self._roll_out([each.last_move for each in listed], rollouts)
        leads = [each.leads for each in points]
        means = list(map(fmean, leads))
        order = ranked(listed, means, analysis.points_a_logit)
        wanted, showdowns = analysis.belief().wanted, self._showdowns(order, rollouts)
        return tuple(
            Choice(
                listed[index].move,
                min(means[index], means[order[0]]),
                paired_error(leads[index], leads[order[0]]),
                facts_of(self._view, listed[index].last_move, wanted, showdowns.get(index, [])),
            )
            for index in order
        )

    def measure_again(
        self, choices: Sequence[Choice], move: Move, rollouts: int
    ) -> tuple[Choice, ...]:
        """Compare the best move and the move played again, in newly sampled deals.

        The winner of a noisy comparison has usually had some luck, so the first figures would
        overstate the loss. If the move played now does as well, it becomes the best.
        """
        best, played = choices[0], next(each for each in choices if each.move == move)
        points = self._roll_out([best.facts.last_move, played.facts.last_move], rollouts)
        better, worse = (each.leads for each in points)
        loss, error = fmean(better) - fmean(worse), paired_error(better, worse)
        others = [each for each in choices[1:] if each is not played]
        if loss <= 0:
            return (replace(played, lead=best.lead, error=0), replace(best, error=error), *others)
        lead, error = best.lead - _REAL_SHARE * loss, _REAL_SHARE * error
        others.append(replace(played, lead=lead, error=error, scale=_REAL_SHARE))
        return (best, *sorted(others, key=lambda choice: -choice.lead))

    def for_the_match(
        self, choices: Sequence[Choice], played: Move | None, rollouts: int
    ) -> tuple[Choice, ...]:
        """Take choices that are ranked by points, and put first the best for winning the match.

        The order changes only if a knock would decide the match, or if the match score matters
        enough. Then the best move for points is compared with one challenger.
        """
        if not self._view.match or len(choices) < 2:
            return tuple(choices)
        if best := self._at_match_point(choices, played):
            return _put_first(best, choices, for_the_match=True)
        analysis, best = Analysis(self._view, for_the_match=True), choices[0]
        score_matters = analysis.match_effect() >= _LEAST_MATCH_EFFECT
        if not (score_matters and (challenger := _challenger(choices, played, analysis.policy()))):
            return tuple(choices)
        samples = max(rollouts // analysis.rollout_cost // 2, _FEWEST_SAMPLES)
        worths = analysis.roll_out([best.facts.last_move, challenger.facts.last_move], samples)
        first, second = (each.mine for each in worths)
        gain = fmean(second) - fmean(first)
        clear = _is_clear(abs(gain), paired_error(first, second))
        # A move that is no worse for the match is no mistake, whatever points it gives up.
        if gain >= 0 and (clear or challenger.move == played):
            best = challenger
        decided = best is challenger or (clear and best.facts.knocks != challenger.facts.knocks)
        return _put_first(best, choices, for_the_match=decided)

    def _at_match_point(self, choices: Sequence[Choice], played: Move | None) -> Choice | None:
        """Return a knock that almost surely wins the match, if there is one.

        Otherwise, if the first choice is a knock that loses the match, return the best move that
        does not. `None` means that neither is the case.
        """
        if not may_end_the_match(self._view):
            return None
        last_moves = [each.facts.last_move for each in choices]
        winning, losing = decisive_knocks(self._view, self._analysis, last_moves)
        if wins := [each for each in choices if each.facts.last_move in winning]:
            return max(wins, key=lambda each: each.move == played)
        safe = [each for each in choices if each.facts.last_move not in losing]
        return safe[0] if safe and last_moves[0] in losing else None

    def _showdowns(self, indexes: Sequence[int], rollouts: int) -> dict[int, list[Points]]:
        """Score each knock against many sampled hands, and return the points by candidate index.

        A reason may quote the risk of an undercut, so that has to be precise. It is cheap, since a
        knock leaves nothing to play out.
        """
        knocks = [at for at in indexes if is_knock(self.candidates[at].last_move)]
        if not knocks:
            return {}
        last_moves = [self.candidates[at].last_move for at in knocks]
        samples = max(min(_SHOWDOWNS_PER_ROLLOUT * rollouts, _SHOWDOWNS) // _CHAINS, 1)
        chains = [self._analysis.roll_out(last_moves, samples) for _ in range(_CHAINS)]
        return {at: [each[place] for each in chains] for place, at in enumerate(knocks)}

    def _roll_out(self, last_moves: Sequence[LastMove], rollouts: int) -> list[Points]:
        samples = rollouts // self._analysis.rollout_cost // len(last_moves)
        return self._analysis.roll_out(last_moves, max(samples, _FEWEST_SAMPLES))
