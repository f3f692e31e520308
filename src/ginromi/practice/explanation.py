"""Puts a puzzle's stored answers into the coach's terms, so that the coach's words explain them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ginromi.coach.advice import Verdict, reason_against
from ginromi.coach.choice import Choice
from ginromi.coach.evaluator import Evaluator
from ginromi.coach.reasons.reason import Reason, ReasonKind
from ginromi.coach.search import ROLLOUTS
from ginromi.game.view import View

from .packing import Answer

_SAYS_NOTHING = ReasonKind.CLOSE, ReasonKind.NO_SIMPLE_REASON


@dataclass(frozen=True)
class PuzzleVerdict(Verdict):
    """A verdict that takes right and wrong from the puzzle, and never from a search of its own."""

    is_right: bool
    tempting: Choice
    """This is the wrong move that the puzzle is about."""

    @property
    def is_mistake(self) -> bool:
        return not self.is_right

    @property
    def is_tie(self) -> bool:
        return self.is_right

    @cached_property
    def reason(self) -> Reason:
        """Say why the best move beats the wrong one that was played, or else the tempting one."""
        best = self.choices[0]
        if not self.is_right:
            reason = reason_against(self.view, best, self.played)
            if reason.ground not in _SAYS_NOTHING:
                return reason
        return reason_against(self.view, best, self.tempting)


def explain(
    view: View, answers: Sequence[Answer], played: Answer, *, for_the_match: bool
) -> PuzzleVerdict:
    """Show the right moves, the tempting one and the one played. A right one played comes first."""
    evaluator = Evaluator(view, ROLLOUTS, [view])
    tempting = next(each for each in answers if not each.is_right)
    first = played if played.is_right else answers[0]
    right = [each for each in answers if each.is_right]
    wrong = sorted(dict.fromkeys([tempting, played]), key=lambda each: -each.lead)
    choices: dict[Answer, Choice] = {}
    for each in dict.fromkeys([first, *right, *wrong]):
        facts = evaluator.facts(each.last_move)
        # Right moves differ only by noise, so none is shown to lose points to another.
        lead, margin = (answers[0].lead, 0) if each.is_right else (each.lead, each.margin)
        choices[each] = Choice(facts.move, lead, margin / 2, facts)
    choices[first] = replace(choices[first], for_the_match=for_the_match)
    return PuzzleVerdict(
        view, tuple(choices.values()), choices[played], played.is_right, choices[tempting]
    )
