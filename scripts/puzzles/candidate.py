"""Holds a confirmed position with all its figures, as the checkpoint stores it."""

from pydantic import BaseModel

from ginromi.game.moves import Move
from ginromi.practice.packing import Answer, pack_answers
from ginromi.practice.puzzles import Puzzle, Theme


class Figures(BaseModel):
    """Says how far one move is behind the best."""

    last_move: str | None
    is_right: bool
    loss: float
    error: float
    """By these the move was judged. In a puzzle for the match, they are worths for the match."""
    points: float
    points_error: float
    """These are the same gap in the deal's own points."""


class Candidate(BaseModel):
    preset: str
    position: str
    for_the_match: bool
    lead: float
    moves: list[Figures]
    """These are in the order of `Puzzle.answers`."""

    def puzzle(self) -> Puzzle:
        """Make a puzzle whose difficulty, and theme unless it is the score, are still to be set."""
        answers = [
            Answer(
                Move.parse(each.last_move) if each.last_move else None,
                each.is_right,
                round(self.lead) - round(each.points),
                round(2 * each.points_error),
            )
            for each in self.moves
        ]
        theme = Theme.MATCH_SCORE if self.for_the_match else Theme.WHAT_TO_KEEP
        return Puzzle(self.preset, theme, 0, self.position, pack_answers(answers))


class Searched(BaseModel):
    """A checkpoint has one of these a line, for each match that was searched."""

    preset: str
    seed: int
    deals: int
    seconds: float
    found: list[Candidate]
