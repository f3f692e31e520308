"""Finds, by the network alone, the question that a position may ask."""

from typing import NamedTuple

from ginromi.bots.match_point import may_end_the_match
from ginromi.coach.evaluator import LEAST_MATCH_EFFECT
from ginromi.engine import Analysis, LastMove, is_knock, last_moves
from ginromi.game.moves import TAKE
from ginromi.game.view import Phase, View, deadwood_by_discard

from .least_deadwood import obvious_moves

_LEAST_LOGITS = 14.0
"""A move that the network rates nearer than this to its favourite is hardly ever clearly worse."""


class Question(NamedTuple):
    best: LastMove
    tempting: LastMove
    is_obvious: bool
    """Playing for the least deadwood might find the best move."""
    for_the_match: bool


def question_of(view: View) -> Question | None:
    """Return the network's favourite and what tempts a player instead, if they seem far apart.

    There is no question if the player can go gin, or if the only obvious move is the favourite.
    The exception is a knock, which can always be set against playing on.
    """
    left = deadwood_by_discard(view)
    if not left or not min(left.values()):
        return None
    obvious, analysis = obvious_moves(view), Analysis(view, for_the_match=True)
    may_knock = is_knock(obvious[0])
    for_the_match = analysis.match_effect() >= LEAST_MATCH_EFFECT or may_end_the_match(view)
    if for_the_match and not may_knock:
        return None
    logits = (analysis if for_the_match else Analysis(view)).policy()
    # The network also rates throwing back a card that was just taken, which `gin` forbids.
    legal = last_moves(view)
    best, *others = (move for move in logits if move in legal)
    if view.phase is not Phase.DISCARD:
        rivals = [it for it in others if bool(it) != bool(best)]
        takes = {move == TAKE for move in obvious}
        if takes == {bool(best)}:
            return None
        is_obvious = bool(best) in takes
    elif may_knock:
        rivals = [it for it in others if (not is_knock(it) if is_knock(best) else it in obvious)]
        is_obvious = best in obvious
    else:
        rivals, is_obvious = [it for it in others if it in obvious], best in obvious
    # The network is poor at telling how much the score matters, and such positions are rare.
    if not rivals or (logits[rivals[0]] > -_LEAST_LOGITS and not for_the_match):
        return None
    return Question(best, rivals[0], is_obvious, for_the_match)
