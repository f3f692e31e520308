"""Lists the moves that are worth evaluating in a position."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ginromi.engine import Analysis, LastMove, is_knock
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DRAW, KNOCKS, TAKE, Action, Event, Move
from ginromi.game.view import Phase, View, check_move, goes_big_gin

_MOST_DISCARDS = 3
_MOST_ENDS_OF_A_TAKE = 2
UNLIKELY = -8.0
"""The network would not play a move with this logit, and lower ones say little."""


class Candidate(NamedTuple):
    move: Move
    end: LastMove
    logit: float


def candidates(view: View, analysis: Analysis, played: Move | None) -> list[Candidate]:
    """Return the network's few best moves, the best first, with the move played among them."""
    if view.phase is Phase.FIRST_DRAW:
        return [Candidate(DRAW, None, 0.0)]
    if view.phase is not Phase.DISCARD:
        return _pick_ups(view, analysis)
    ends = _legal_ends(view, analysis.policy())
    if played and _is_big_gin(view, played):
        # A big gin is one move, whichever card names it.
        ends = {played if _is_big_gin(view, end) else end: logit for end, logit in ends.items()}
    chosen = list(ends)[:_MOST_DISCARDS]
    # Where a knock is possible, both knocking and playing on deserve a figure.
    for action in (Action.KNOCK, Action.DISCARD):
        chosen += [move for move in ends if move.action is action][:1]
    chosen += [played] if played else []
    return [Candidate(move, move, ends.get(move, UNLIKELY)) for move in dict.fromkeys(chosen)]


def without_default_melds(view: View, move: Move) -> Move:
    if move.card and move.melds and move.melds == view.layouts(move.card)[0].melds:
        return KNOCKS[move.card]
    return move


def _is_big_gin(view: View, move: Move) -> bool:
    return is_knock(move) and goes_big_gin(view, check_move(view, move))


def _pick_ups(view: View, analysis: Analysis) -> list[Candidate]:
    top, logits = view.discards[-1], analysis.policy()
    history, pile = (*view.history, Event(view.seat, TAKE, top)), view.discards.without(top)
    taken = replace(
        view, phase=Phase.DISCARD, hand=view.hand.plus(top), discards=pile, history=history
    )
    ends = _legal_ends(taken, analysis.policy(after_take=True))
    # The sort is stable, so those that it did not list keep their order.
    best = sorted(ends, key=lambda end: -logits.get(end, -1e9))[:_MOST_ENDS_OF_A_TAKE]
    found = [(view.legal_moves()[-1], None), *((TAKE, end) for end in best)]
    rated = [Candidate(move, end, max(logits.get(end, UNLIKELY), UNLIKELY)) for move, end in found]
    return sorted(rated, key=lambda candidate: -candidate.logit)


def _legal_ends(view: View, logits: Mapping[LastMove, float]) -> dict[Move, float]:
    """Keep the legal discards and knocks, and add a runner-up if the network has none."""
    legal, left = view.legal_moves(), deadwood_after_discards(view.hand)
    rated = {end: max(logit, UNLIKELY) for end, logit in logits.items() if end and end in legal}
    for end in sorted(legal, key=lambda move: (left[move.card or view.upcard], not is_knock(move))):
        # Two cards may both give gin, and then the comparison is with playing on.
        if len(rated) < 2 and not (rated and is_knock(end)):
            rated.setdefault(end, UNLIKELY if rated else 0.0)
    return rated
