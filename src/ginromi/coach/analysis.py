"""Ranks the moves in a position of which only a part is remembered."""

from dataclasses import dataclass
from functools import cached_property

from ginromi.game.view import check_move

from .advice import HINT_SAMPLES, Advice
from .candidates import without_default_melds
from .choice import Choice
from .completions import completions
from .partial_position import Assumptions, PartialPosition
from .ranking import ranked
from .reasons.reason import Reason
from .search import ROLLOUTS, Search

_COMPLETIONS = 16
"""A completion is one guess at all that the user left out of a position. This many are tried."""
_SAMPLES = 1200
"""Each move that is shown is played out this many times, over all the completions."""


@dataclass(frozen=True)
class PositionAdvice(Advice):
    assumed: Assumptions
    played: Choice | None = None
    lead_error: float | None = None
    """The standard error of the best move's own lead, or `None` if there was nothing to guess."""

    @cached_property
    def reason(self) -> Reason:
        return self._reason_for_best(self.played)


def analyse(position: PartialPosition) -> PositionAdvice:
    """Rank the moves by their mean lead over several guesses at what the user left out."""
    known = position.remembered()
    views = [known] if position.seen else completions(position, _COMPLETIONS)
    played = position.played and without_default_melds(known, check_move(known, position.played))
    search, guessed = Search(known, ROLLOUTS, views), len(views) > 1
    choices = ranked(search, played, _SAMPLES if guessed else HINT_SAMPLES)
    error = search.evaluator.trials.lead_error(choices[0].facts.last_move) if guessed else None
    asked = next((each for each in choices if each.move == played), None)
    return PositionAdvice(known, choices, position.assumptions(), asked, error)
