"""Lists the moves that are worth evaluating in a position."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DRAW, KNOCKS, TAKE, Action, Event, Move
from ginromi.game.view import Phase, View, check_move, goes_big_gin

_MOST_DISCARDS = 3
_MOST_DISCARDS_AFTER_A_TAKE = 2
UNLIKELY = -8.0
"""The network's ratings of moves are logits, with 0 for its favourite.

It would never play a move that is rated this low, so lower ratings are raised to this one.
"""


class Candidate(NamedTuple):
    move: Move
    last_move: LastMove
    """The discard or knock that ends the turn: `move` itself, or what follows a take.

    A draw or a pass has `None`.
    """
    logit: float


def candidates(view: View, analysis: Analysis, played: Move | None) -> list[Candidate]:
    """Return the network's few best moves, the best first, with the move played among them."""
    if view.phase is Phase.FIRST_DRAW:
        return [Candidate(DRAW, None, 0.0)]
    if view.phase is not Phase.DISCARD:
        return _pick_ups(view, analysis)
    logit_of = _rate_legal_moves(view, analysis.policy())
    if played and _is_big_gin(view, played):
        # A big gin is one move, whichever card names it.
        logit_of = {
            played if _is_big_gin(view, move) else move: logit for move, logit in logit_of.items()
        }
    chosen = list(logit_of)[:_MOST_DISCARDS]
    # Where a knock is possible, both knocking and playing on deserve a figure.
    for action in (Action.KNOCK, Action.DISCARD):
        chosen += [move for move in logit_of if move.action is action][:1]
    chosen += [played] if played else []
    return [Candidate(move, move, logit_of.get(move, UNLIKELY)) for move in dict.fromkeys(chosen)]


def without_default_melds(view: View, move: Move) -> Move:
    """Drop a knock's melds if they are the default ones, so that it equals the plain knock."""
    if move.card and move.melds and move.melds == view.layouts(move.card)[0].melds:
        return KNOCKS[move.card]
    return move


def _is_big_gin(view: View, move: Move) -> bool:
    return is_knock(move) and goes_big_gin(view, check_move(view, move))


def _pick_ups(view: View, analysis: Analysis) -> list[Candidate]:
    """List drawing or passing, and taking the top discard with each of its best two follow-ups."""
    top, logits = view.discards[-1], analysis.policy()
    history, pile = (*view.history, Event(view.seat, TAKE, top)), view.discards.without(top)
    taken = replace(
        view, phase=Phase.DISCARD, hand=view.hand.plus(top), discards=pile, history=history
    )
    logit_of = _rate_legal_moves(taken, analysis.policy(after_take=True))
    # The sort is stable, so the moves that are missing from `logits` keep their order.
    best = sorted(logit_of, key=lambda move: -logits.get(move, -1e9))[:_MOST_DISCARDS_AFTER_A_TAKE]
    found = [(view.legal_moves()[-1], None), *((TAKE, last) for last in best)]
    rated = [
        Candidate(move, last, max(logits.get(last, UNLIKELY), UNLIKELY)) for move, last in found
    ]
    return sorted(rated, key=lambda candidate: -candidate.logit)


def _rate_legal_moves(view: View, logits: Mapping[LastMove, float]) -> dict[Move, float]:
    """Return the legal moves among those that the network rated, each with its logit.

    If that leaves fewer than two, add those with the least deadwood, to have something to compare.
    """
    legal, left = view.legal_moves(), deadwood_after_discards(view.hand)
    rated = {move: max(logit, UNLIKELY) for move, logit in logits.items() if move and move in legal}
    for move in sorted(
        legal, key=lambda move: (left[move.card or view.upcard], not is_knock(move))
    ):
        # Two cards may both give gin, and then the comparison is with playing on.
        if len(rated) < 2 and not (rated and is_knock(move)):
            rated.setdefault(move, UNLIKELY if rated else 0.0)
    return rated
