"""An exercise is a position, the moves that are right in it, and a reason.

A puzzle is one, and so is a mistake from the player's own match.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from ginromi.game.moves import Move
from ginromi.game.view import View

from .puzzles import Puzzle, puzzles

if TYPE_CHECKING:
    from ginromi.coach.advice import Verdict


@dataclass(frozen=True)
class OwnMistake:
    """A position in which the player went wrong. Any answer but a mistake or a blunder is right."""

    position: View
    played: Move

    def view(self) -> View:
        return self.position

    def explain(self, move: Move) -> Verdict:
        """Give the coach's verdict on a move. This loads the engine."""
        from ginromi.coach.advice import judge

        return judge(self.position, move)


Exercise = Puzzle | OwnMistake


def preset_for(scoring: str) -> str:
    """Name the preset whose puzzles suit somebody who plays with this `scoring`."""
    return "romi" if scoring == "debit" else "gin"


@cache
def collection(preset: str) -> Mapping[str, Puzzle]:
    """Give a preset's puzzles by their names as exercises."""
    return {f"{preset}/{each.id}": each for each in puzzles(preset)}


def mistake_name(table: str, deal: int, frame: int) -> str:
    return f"{table}/{deal}/{frame}"
