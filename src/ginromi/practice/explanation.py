"""Puts a puzzle's stored answers into the coach's terms, so that the coach's words explain them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ginromi.coach.advice import Verdict, reason_against
from ginromi.coach.choice import Choice
from ginromi.coach.evaluator import Evaluator
from ginromi.coach.reasons.compare import for_the_match
from ginromi.coach.reasons.reason import Reason, ReasonKind
from ginromi.coach.search import ROLLOUTS
from ginromi.game.cards import Card
from ginromi.game.view import View
from ginromi.i18n.language import Language

from .evidence import evidence
from .packing import Answer

SAYS_NOTHING = ReasonKind.CLOSE, ReasonKind.NO_SIMPLE_REASON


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
    def loses_points(self) -> bool:
        return super().loses_points if self.choices[0].for_the_match else self.is_mistake

    @property
    def is_tie(self) -> bool:
        return self.is_right

    @cached_property
    def reason(self) -> Reason:
        """Say why the best move beats the wrong one that was played, or else the tempting one."""
        if not self.is_right and (reason := self._against(self.played)).ground not in SAYS_NOTHING:
            return reason
        return self._against(self.tempting)

    def sentence(self, language: Language, show: Callable[[Card], str] = str) -> str:
        """Give the coach's sentence, and then what the player could have seen of its chances."""
        best, other = self.choices[0], self.reason.other.move
        wrong = next(each for each in self.choices if each.move == other)
        seen = evidence(self.view, self.reason, best.facts, wrong.facts, language, show)
        return " ".join([super().sentence(language, show), *seen])

    def _against(self, other: Choice) -> Reason:
        best = self.choices[0]
        # The score is what such a puzzle is about, even where the points alone would decide it.
        if best.for_the_match and best.facts.knocks != other.facts.knocks:
            return for_the_match(best.facts, other.facts)
        return reason_against(self.view, best, other)


def explain(
    view: View, answers: Sequence[Answer], played: Answer, *, by_score: bool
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
    choices[first] = replace(choices[first], for_the_match=by_score)
    return PuzzleVerdict(
        view, tuple(choices.values()), choices[played], played.is_right, choices[tempting]
    )
