"""The moves that are worth weighing in a position, as the engine plays them."""

from dataclasses import replace
from typing import NamedTuple

from ginromi.engine import weights
from ginromi.engine.bridge import CARD, NUMBER, as_seen
from ginromi.engine.rollouts import Option
from ginromi.engine.search import ranked
from ginromi.game.cards import Card, Cards
from ginromi.game.masks import is_run, mask_of
from ginromi.game.melds import deadwood_after_discards
from ginromi.game.moves import DISCARDS, KNOCKS, TAKE, Action, Event, Move
from ginromi.game.view import Phase, View

_MOST_DISCARDS = 3
_MOST_PLANS_FOR_A_TAKE = 2
UNLIKELY = -8.0
"""The logit of a move that the network would not play. Below that, logits say little."""


class Candidate(NamedTuple):
    move: Move
    end: Move | None
    """The discard or knock that ends the turn; `None` for a draw or a pass."""
    option: Option
    logit: float


def candidates(view: View, played: Move | None) -> list[Candidate]:
    """The network's few best moves, the best first, and the move played among them."""
    if view.phase is not Phase.DISCARD:
        return _pick_ups(view)
    ends = _ends(view)
    chosen = list(ends)[:_MOST_DISCARDS]
    # Where a knock is possible, both knocking and playing on deserve a figure.
    for action in (Action.KNOCK, Action.DISCARD):
        chosen += [move for move in ends if move.action is action][:1]
    chosen += [plain(view, played)] if played else []
    return [
        Candidate(move, move, _option(move, None), ends.get(move, UNLIKELY))
        for move in dict.fromkeys(chosen)
    ]


def plain(view: View, move: Move) -> Move:
    """The move without its melds, if they are the default ones."""
    if move.card and move.melds and move.melds == view.layouts(move.card)[0].melds:
        return KNOCKS[move.card]
    return move


def after_take(view: View) -> View:
    top = view.discards[-1]
    return replace(
        view,
        phase=Phase.DISCARD,
        hand=view.hand.plus(top),
        discards=Cards(view.discards[:-1]),
        history=(*view.history, Event(view.seat, TAKE, top)),
    )


def _pick_ups(view: View) -> list[Candidate]:
    top, logits = view.discards[-1], ranked(as_seen(view), weights.shipped())
    leave = Option(NUMBER[top])
    options = {_option(end, top): end for end in _ends(after_take(view))}
    # The sort is stable, so the plans that the network did not list here keep their order.
    plans = sorted(options, key=lambda option: -logits.get(option, -1e9))[:_MOST_PLANS_FOR_A_TAKE]
    found = [
        (view.legal_moves()[-1], None, leave),
        *((TAKE, options[each], each) for each in plans),
    ]
    rated = [Candidate(*each, max(logits.get(each[-1], UNLIKELY), UNLIKELY)) for each in found]
    return sorted(rated, key=lambda candidate: -candidate.logit)


def _ends(view: View) -> dict[Move, float]:
    """The legal discards and knocks that the network considers, and never none."""
    legal = view.legal_moves()
    rated = {
        (KNOCKS if option.knocks else DISCARDS)[CARD[option.card]]: max(logit, UNLIKELY)
        for option, logit in ranked(as_seen(view), weights.shipped()).items()
    }
    left = deadwood_after_discards(view.hand)
    least = min(reversed(legal), key=lambda move: left[move.card or view.upcard])
    return {move: logit for move, logit in rated.items() if move in legal} or {least: 0.0}


def _option(end: Move, on_offer: Card | None) -> Option:
    melds = [mask_of(meld) for meld in end.melds or ()]
    runs = sum(filter(is_run, melds))
    card = NUMBER[end.card] if end.card else 0
    return Option(card, end.action is Action.KNOCK, end.card == on_offer, sum(melds) - runs, runs)
