"""Lists every move that the coach weighs in a position, with the network's rating of it."""

from math import inf

from ginromi.engine import Analysis, LastMove, after_taking, is_knock, last_moves
from ginromi.game.moves import KNOCKS, Action, Move
from ginromi.game.view import Phase, View, check_move, deadwood_by_discard, goes_big_gin

from .reasons.facts import lay_offs

_UNLIKELY = -12.0
"""The network's ratings of moves are logits, with 0 for its favourite.

It would never play a move that is rated this low, so lower ratings are raised to this one.
"""


def candidates(view: View, analysis: Analysis) -> dict[LastMove, float]:
    """Map each legal way to end the turn to its logit, with the network's favourite first.

    The network does not rate a move that leaves far more deadwood than another. Those come last,
    in the order of the deadwood that they leave.
    """
    if view.phase is Phase.FIRST_DRAW:
        return {None: 0.0}
    logits, left = analysis.policy(), deadwood_by_discard(view)
    held = view if view.phase is Phase.DISCARD else after_taking(view)

    def rank(move: LastMove) -> tuple[float, int]:
        return -logits.get(move, -inf), left[move.card] if move and move.card else 0

    moves = sorted(last_moves(view), key=rank)
    # A big gin is one move, whichever card names it.
    big_gins = [move for move in moves if is_big_gin_move(held, move)]
    moves = [move for move in moves if move not in big_gins[1:]]
    moves += [other for move in moves if move and is_knock(move) for other in _layouts(held, move)]
    return {move: max(logits.get(move, _UNLIKELY), _UNLIKELY) for move in moves}


def without_default_melds(view: View, move: Move) -> Move:
    """Drop a knock's melds if they are the default ones, so that it equals the plain knock."""
    if move.card and move.melds and move.melds == view.layouts(move.card)[0].melds:
        return KNOCKS[move.card]
    return move


def is_big_gin_move(view: View, move: LastMove) -> bool:
    return bool(move and is_knock(move) and goes_big_gin(view, check_move(view, move)))


def _layouts(view: View, knock: Move) -> list[Move]:
    """List the same knock with each other layout that prevents a lay-off. Gin allows none."""
    default, *others = view.layouts(knock.card or view.upcard)
    allowed = {*lay_offs(view, default.melds)} if default.deadwood else set()
    others = [each for each in others if allowed.difference(lay_offs(view, each.melds))]
    return [Move(Action.KNOCK, knock.card, each.melds) for each in others]
