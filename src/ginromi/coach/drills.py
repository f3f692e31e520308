"""Judges a second try at a position in which the player once went wrong."""

from dataclasses import replace

from ginromi.game.moves import Move
from ginromi.game.view import View, check_move

from .advice import QUESTION_ROLLOUTS, Verdict, judge
from .candidates import without_default_melds


def judge_answer(view: View, move: Move, earlier: Verdict | None = None) -> Verdict:
    """Judge the answer to a drill. `earlier` is the review's verdict on the original mistake.

    Any move that is not clearly a mistake counts as right, so this uses more rollouts than a review
    does. With fewer, noise would let bad moves pass.
    """
    move = without_default_melds(view, check_move(view, move))
    # A second look must not contradict the review that set the drill.
    if earlier and move == earlier.played.move:
        return earlier
    if earlier and move == earlier.choices[0].move:
        return replace(earlier, played=earlier.choices[0])
    return judge(view, move, QUESTION_ROLLOUTS)
