"""Grades a decision in one word.

It does not import the engine, so it is quick to load.
"""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .advice import Verdict

BLUNDER_LOSS = 10
"""A mistake is a blunder if it loses at least this many points, rounded as a player sees them."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    """The move is about as good as the best, as the coach's reason says too."""
    INACCURACY = "inaccuracy"
    """The move seems to lose points, but too few or too uncertainly to be called a mistake."""
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade_of(verdict: Verdict) -> Grade:
    """Grade the move that was played. It is a mistake or a blunder exactly if `is_mistake`."""
    if verdict.is_mistake:
        costly = verdict.loses_points and round(verdict.loss) >= BLUNDER_LOSS
        return Grade.BLUNDER if costly else Grade.MISTAKE
    best, played = verdict.choices[0], verdict.played
    if played.move == best.move:
        return Grade.BEST
    return Grade.GOOD if verdict.is_tie else Grade.INACCURACY


def only_for_the_match(verdict: Verdict) -> bool:
    """Tell whether a mistake lowers the chance of winning the match, but loses no clear points."""
    return verdict.is_mistake and not verdict.loses_points
