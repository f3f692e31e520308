"""Chooses the exercise that a player meets next."""

from collections import Counter
from collections.abc import Collection, Mapping

from .progress import Progress
from .puzzles import Puzzle

SUCCESS_RATE = 0.75
"""A new puzzle is chosen so that the player solves it with this chance."""
_MOST_REPEATS_IN_A_ROW = 2
_BETWEEN_MISTAKES = 2
"""So many other exercises come before each new mistake of the player's own."""
_RECENT = 12
_POINTS_FOR_VARIETY = 40
"""Each recent exercise of a theme counts against it like a difficulty that is this far off."""


def choose(
    progress: Progress, puzzles: Mapping[str, Puzzle], mistakes: Collection[str], now: int
) -> str | None:
    """Name the next exercise, or give `None` if nothing is new or due.

    `puzzles` are by their names as exercises, and `mistakes` lists the player's own, the worst
    first. What is due comes first, though not for so long that nothing new gets a turn.
    """
    returning = progress.returning([*puzzles, *mistakes])
    repeat = next((name for due, name in returning if due <= now), None)
    mistake = next((each for each in mistakes if each not in progress.tried), None)
    last_ones = progress.attempts[-_MOST_REPEATS_IN_A_ROW:]
    if repeat and not (puzzles and all(each.number for each in last_ones)):
        return repeat
    others = [each.exercise not in mistakes for each in progress.attempts[-_BETWEEN_MISTAKES:]]
    if mistake and sum(others) == _BETWEEN_MISTAKES:
        return mistake
    return _new_puzzle(progress, puzzles) or repeat or mistake


def _new_puzzle(progress: Progress, puzzles: Mapping[str, Puzzle]) -> str | None:
    wanted = progress.rating.difficulty_for(SUCCESS_RATE)
    recent = (puzzles.get(each.exercise) for each in progress.attempts[-_RECENT:])
    themes = Counter(each.theme for each in recent if each)

    def misfit(name: str) -> float:
        puzzle = puzzles[name]
        return abs(puzzle.difficulty - wanted) + _POINTS_FOR_VARIETY * themes[puzzle.theme]

    return min((name for name in puzzles if name not in progress.tried), key=misfit, default=None)
