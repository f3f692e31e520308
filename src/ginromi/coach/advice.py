"""Ranks the moves of one decision, and judges the move that was played.

It sees only the player's view. A rollout plays a move out in one random deal that fits that view.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from ginromi.game.cards import Card
from ginromi.game.errors import IllegalMoveError
from ginromi.game.moves import DISCARDS, TAKE, Move
from ginromi.game.view import Phase, View, check_move
from ginromi.i18n.language import Language

from .candidates import without_default_melds
from .choice import Choice
from .habits import Kind
from .ranking import ranked
from .reasons.compare import compare, for_the_match
from .reasons.reason import SAFER, Reason, ReasonKind, Side
from .reasons.wording import Writer
from .search import ROLLOUTS, Search

_WIDEST_TIE = 5.0
HINT_SAMPLES, _REVIEW_SAMPLES = 300, 40
"""Each move that is shown has been played out at least this often. That never changes the best."""


@dataclass(frozen=True)
class Advice:
    view: View
    choices: tuple[Choice, ...]
    """The best comes first."""

    @cached_property
    def reason(self) -> Reason:
        return self._reason_for_best(None)

    @property
    def why(self) -> str:
        """Give the reason as an English sentence."""
        return self.sentence(Language("en"))

    def sentence(self, language: Language, show: Callable[[Card], str] = str) -> str:
        """Give the reason as a sentence, with each card written by `show`."""
        return Writer(self.view, self.choices[0].facts, language, show).sentence(self.reason)

    def _reason_for_best(self, played: Choice | None) -> Reason:
        """Explain why the best move beats the one played, or else the one that is in question.

        Where a knock is legal, the question is whether to knock. Otherwise it is why not to throw
        the highest of the other loose cards.
        """
        best, loose, opposite = self.choices[0], self._loose_discards(), self._opposite()
        other = opposite or next(iter(loose), self.choices[:2][-1])
        if played and played is not best:
            settled = played.facts.knocks == best.facts.knocks and _is_tie(self.view, best, played)
            other = opposite if opposite and settled else played
        reason = reason_against(self.view, best, other)
        # A player will wonder why a card that would leave less deadwood stays in the hand.
        lighter = [each for each in loose if _at_first_sight(each) < _at_first_sight(best)]
        if lighter and other not in lighter and not best.facts.knocks:
            return replace(reason, aside=reason_against(self.view, best, lighter[0]))
        return reason

    def _loose_discards(self) -> list[Choice]:
        """List the discards of loose cards, apart from the best move, the highest card first."""
        loose = [DISCARDS[card] for card in self.view.layout.loose]
        others = [each for each in self.choices[1:] if each.move in loose]
        return sorted(others, key=_at_first_sight)

    def _opposite(self) -> Choice | None:
        """Return the best move that plays on if the best of all knocks, and the other way round."""
        knocks = self.choices[0].facts.knocks
        return next((each for each in self.choices if each.facts.knocks != knocks), None)


@dataclass(frozen=True)
class Verdict(Advice):
    """Advice on a position, together with the move that was played in it."""

    played: Choice

    @property
    def loss(self) -> float:
        return max(self.choices[0].lead - self.played.lead, 0.0)

    @property
    def loses_points(self) -> bool:
        return self.played.behind(self.choices[0]).is_clear

    @property
    def is_tie(self) -> bool:
        return _is_tie(self.view, self.choices[0], self.played)

    @property
    def is_mistake(self) -> bool:
        return self.loses_points or _risks_the_match(self.choices[0], self.played)

    @cached_property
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
        kind = compare(self.view, best.facts, played.facts).ground
        return Kind.RISKY_DISCARD if kind in SAFER else Kind.POOR_DISCARD


def reason_against(view: View, best: Choice, other: Choice) -> Reason:
    gap, sides = other.behind(best), (Side(best.move), Side(other.move))
    if other is best:
        return Reason(ReasonKind.ONLY_MOVE, *sides)
    if best.facts.goes_gin and not other.facts.goes_gin:
        return Reason(ReasonKind.GIN, *sides)
    if _risks_the_match(best, other) or (best.for_the_match and gap.points < 0):
        reason = for_the_match(best.facts, other.facts)
        if reason.better.figure or not gap.is_clear:
            return reason
    if _is_tie(view, best, other):
        return Reason(ReasonKind.CLOSE, *sides, sure=not gap.is_vague)
    reason, points = compare(view, best.facts, other.facts), best.lead - other.lead
    return replace(reason, sure=gap.is_clear, points=points, margin=2 * other.error)


def _at_first_sight(choice: Choice) -> tuple[int, int]:
    """Order discards as a player would: the highest card first, and the least useful of those."""
    return choice.facts.deadwood, -len(choice.facts.outs)


def _is_tie(view: View, best: Choice, other: Choice) -> bool:
    """Tell whether the gap is small, or else modest, uncertain and without a simple reason."""
    gap = other.behind(best)
    if gap.is_tie or gap.is_clear or gap.points > _WIDEST_TIE:
        return gap.is_tie
    return compare(view, best.facts, other.facts).ground is ReasonKind.NO_SIMPLE_REASON


def _risks_the_match(best: Choice, other: Choice) -> bool:
    """Tell whether `best` was chosen to win the match, and only one of the two moves knocks."""
    return best.for_the_match and best.facts.knocks != other.facts.knocks


def advise(view: View, rollouts: int = ROLLOUTS) -> Advice:
    """Rank the few best moves of the seat whose turn it is."""
    if not view.legal_moves():
        raise IllegalMoveError("not_to_move", "this seat has no move to make now")
    return Advice(view, ranked(Search(view, rollouts), None, HINT_SAMPLES * rollouts // ROLLOUTS))


def judge(view: View, move: Move, rollouts: int = ROLLOUTS) -> Verdict:
    """Compare a move with the best. The same view and move always get the same verdict."""
    move = without_default_melds(view, check_move(view, move))
    choices = ranked(Search(view, rollouts), move, _REVIEW_SAMPLES * rollouts // ROLLOUTS)
    return Verdict(view, choices, next(each for each in choices if each.move == move))
