"""Plays shipped puzzles out again, in other deals and many more, to count how many hold."""

import random
from collections.abc import Sequence

from benchmarks.rig.recount import is_true
from ginromi.coach.gap import Gap
from ginromi.engine import Analysis, LastMove
from ginromi.practice.puzzles import Puzzle, Theme

from .measure import LEAST_LOSS, gap_between, play
from .reading import answer_text, position_text
from .search import answer_of, rivals_of

_LOOKS = (160, 640, 2560)
_ERRORS = 3
"""A wrong move is played no more once it is this many standard errors beyond `LEAST_LOSS`."""


def recheck(puzzles: Sequence[Puzzle], seed: int) -> None:
    rng, held, ahead, level = random.Random(f"recheck {seed}"), 0, 0, 0
    for puzzle in puzzles:
        right, wrong = _gaps(puzzle, rng.getrandbits(56))
        are_level = all(gap._replace(points=abs(gap.points)).is_tie for gap in right)
        held += are_level and min(wrong).points >= LEAST_LOSS
        ahead += min(wrong).is_certain
        level += are_level
        if not are_level or min(wrong).points < LEAST_LOSS:
            print(position_text(puzzle), answer_text(puzzle), right, min(wrong), "\n", flush=True)
    counted = [each for each in puzzles if each.theme is not Theme.MATCH_SCORE]
    print(f"Of {len(puzzles)} puzzles, {held} hold in full.")
    print(f"The best move is certainly ahead of every wrong one in {ahead}.")
    print(f"The right moves are equally good in {level}.")
    print(f"{sum(is_true(it.explain()) for it in counted)} of {len(counted)} reasons are true.")


def _gaps(puzzle: Puzzle, seed: int) -> tuple[list[Gap], list[Gap]]:
    """Return the gaps to the best move: those of the other right moves, and of the wrong ones."""
    view, best = puzzle.view(), puzzle.answers[0].last_move
    analysis = Analysis(view, seed, for_the_match=puzzle.theme is Theme.MATCH_SCORE)
    right = [each.last_move for each in puzzle.answers[1:] if each.is_right]
    wrong = [it for it in rivals_of(view, best) if not puzzle.is_right(answer_of(view, it))]
    leads = {move: list[float]() for move in (best, *right, *wrong)}
    gaps: dict[LastMove, Gap] = {}
    running = [*right, *wrong]
    for samples in _LOOKS:
        more = play(analysis, [best, *running], samples - len(leads[best]), to_the_end=True)
        for move, each in more.items():
            leads[move] += each
        gaps |= {move: gap_between(leads[best], leads[move]) for move in running}
        running = [it for it in running if gaps[it].points - _ERRORS * gaps[it].error < LEAST_LOSS]
        if not running:
            break
    return [gaps[move] for move in right], [gaps[move] for move in wrong]
