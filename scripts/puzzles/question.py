"""Finds cheaply the question that a position may ask: a best move, and one that tempts instead."""

from enum import StrEnum
from typing import NamedTuple

from ginromi.bots.match_point import may_end_the_match
from ginromi.coach.evaluator import LEAST_MATCH_EFFECT
from ginromi.coach.reasons.line import gin_outs
from ginromi.engine import Analysis, LastMove, best_move, is_knock, last_moves
from ginromi.game.melds import best_layout, makes_meld
from ginromi.game.moves import DISCARDS, TAKE, Move
from ginromi.game.view import Phase, View, deadwood_by_discard

from .least_deadwood import obvious_moves
from .themes import is_late

_LEAST_LOGITS = 24.0
"""A move that the network rates nearer than this to its favourite is seldom clearly worse."""
_EARLY_STOCK = 28
"""This early, gaps are small and rollouts long, so a puzzle takes three times as long to find."""
_LATE_ROLLOUTS = 300
_TEMPTING_SAVING = 5
_TEMPTING_GIN_OUTS, _FEW_LOOSE = 2, 4
_WORRYING_DEADWOOD, _WORRYING_STOCK = 8, 22
_RISKY_STOCK = 16
"""With no more cards than this in the stock, any knock may be too risky."""


class Variety(StrEnum):
    """Says whether playing for the least deadwood might find the answer."""

    OBVIOUS = "obvious"
    OBVIOUS_TAKE = "obvious take"
    """These are counted apart, or else drawing would nearly always be right."""
    SUBTLE = "subtle"


class Question(NamedTuple):
    best: LastMove
    tempting: LastMove
    variety: Variety
    for_the_match: bool


def variety_of(view: View, *right: Move) -> Variety:
    if set(right).isdisjoint(obvious_moves(view)):
        return Variety.SUBTLE
    return Variety.OBVIOUS_TAKE if TAKE in right else Variety.OBVIOUS


def question_of(view: View) -> Question | None:
    """Return `None` if nothing tempts a player, or if the network sees little between the moves."""
    least = min(deadwood_by_discard(view).values(), default=0)
    if not least or (view.stock_count >= _EARLY_STOCK and least > view.knock_limit):
        return None
    analysis = Analysis(view, for_the_match=True)
    for_the_match = analysis.match_effect() >= LEAST_MATCH_EFFECT or may_end_the_match(view)
    # The score explains only whether to knock. Late positions are rare, so the others among them
    # are judged by points, and are kept if the coach, which minds the score, agrees.
    if for_the_match and least > view.knock_limit:
        if not is_late(view):
            return None
        for_the_match = False
    analysis = analysis if for_the_match else Analysis(view)
    # The network also rates throwing back a card that was just taken, which `gin` forbids.
    legal = last_moves(view)
    logits = {move: logit for move, logit in analysis.policy().items() if move in legal}
    # Late in a deal the network is often wrong, so a short search picks the best move.
    doubted = is_late(view) or (least <= view.knock_limit and view.stock_count <= _RISKY_STOCK)
    best = best_move(analysis, _LATE_ROLLOUTS) if doubted else next(iter(logits))
    rated = [*logits, *(move for move in legal if move not in logits)]
    if best not in legal or not (tempting := _tempting(view, best, rated)):
        return None
    is_near = logits.get(tempting[0], -_LEAST_LOGITS) > -_LEAST_LOGITS
    if is_near and not (for_the_match or doubted):
        return None
    answer = best if view.phase is Phase.DISCARD else TAKE if best else None
    variety = variety_of(view, answer or view.legal_moves()[-1])
    return Question(best, tempting[0], variety, for_the_match)


def _tempting(view: View, best: LastMove, rated: list[LastMove]) -> list[LastMove]:
    """List the moves that a player might make instead of the best, in the order of `rated`."""
    obvious = obvious_moves(view)
    if view.phase is not Phase.DISCARD:
        if best:
            return [] if obvious == [TAKE] else [None]
        return [move for move in rated if move] if _is_worth_a_look(view) else []
    if best and best.card and is_knock(best):
        return [DISCARDS[best.card]] if _may_wait(view, best) else []
    return [move for move in rated if move in obvious and move != best]


def _is_worth_a_look(view: View) -> bool:
    """Tell whether the card on offer would meld, allow a knock, or save a good deal of deadwood."""
    left, top = deadwood_by_discard(view), view.discards[-1]
    least = min(left.values())
    useful = makes_meld(top, view.hand) or least <= view.knock_limit
    return left[top] - least >= (1 if useful else _TEMPTING_SAVING)


def _may_wait(view: View, knock: Move) -> bool:
    """Tell whether a player might pass up a knock, in hope of gin or for fear of an undercut."""
    card = knock.card or view.upcard
    left = deadwood_by_discard(view)[card]
    if is_late(view) or (left >= _WORRYING_DEADWOOD and view.stock_count <= _WORRYING_STOCK):
        return True
    if view.rules.gin_bonus > view.rules.knock_bonus:
        # Gin pays more, so a hand with few loose cards may want to wait.
        return len(best_layout(view.hand.without(card)).loose) <= _FEW_LOOSE
    hands = map(view.hand.without, view.layout.loose)
    return any(len(gin_outs(view, hand)) >= _TEMPTING_GIN_OUTS for hand in hands)
