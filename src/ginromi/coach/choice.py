"""Holds what the coach found out about one possible move."""

from dataclasses import dataclass

from ginromi.game.moves import Move

from .gap import Gap
from .reasons.facts import Facts


@dataclass(frozen=True, slots=True)
class Choice:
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

    def behind(self, best: "Choice") -> Gap:
        """Return the gap to the best move, as it was measured."""
        return Gap((best.lead - self.lead) / self.scale, self.error / self.scale)
