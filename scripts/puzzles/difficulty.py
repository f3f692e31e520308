"""Estimates a puzzle's difficulty, from how often a panel of weaker players solves it."""

from collections.abc import Mapping
from math import exp, fsum, log10
from statistics import fmean

from ginromi.bots.levels import Easy, Medium
from ginromi.engine import Analysis
from ginromi.game.moves import Move
from ginromi.game.view import View
from ginromi.practice.puzzles import Puzzle

from .least_deadwood import obvious_moves
from .search import answer_of

PANEL_RATING = 1200
"""The panel as a whole has this rating, so it solves half the puzzles of this difficulty."""
_LEVELS, _SEEDS = (Easy, Medium), range(8)
_LOGITS = 20.0
"""The player with a rough feel picks a move e times less often for each so many logits."""
_POINTS = 6.0
"""The player who counts roughly picks a move e times less often for each so many points lost."""
_SUREST = 0.97


def difficulty_of(puzzle: Puzzle) -> int:
    solved = min(max(fmean(shares_solved(puzzle)), 1 - _SUREST), _SUREST)
    return round(PANEL_RATING + 400 * log10((1 - solved) / solved))


def shares_solved(puzzle: Puzzle) -> list[float]:
    """Return how often each of the panel's four kinds of player finds a right move."""
    view = puzzle.view()
    right = {answer_of(view, each.last_move) for each in puzzle.answers if each.is_right}

    def share(scores: Mapping[Move, float]) -> float:
        weights = {move: exp(score) for move, score in scores.items()}
        return fsum(weights.get(move, 0) for move in right) / fsum(weights.values())

    chosen = [level(seed).choose(view) for level in _LEVELS for seed in _SEEDS]
    return [
        fmean(move in right for move in obvious_moves(view)),
        fmean(Move(move.action, move.card) in right for move in chosen),
        share(_by_feel(view)),
        share({answer_of(view, each.last_move): each.lead / _POINTS for each in puzzle.answers}),
    ]


def _by_feel(view: View) -> dict[Move, float]:
    """Score each answer by the network's logit. A take has that of its best discard."""
    worst_first = reversed(Analysis(view).policy().items())
    return {answer_of(view, move): logit / _LOGITS for move, logit in worst_first}
