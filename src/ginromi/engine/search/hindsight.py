"""Evaluates a deal with both hands known, but not the order of the stock.

The critic does so even under bonuses that are larger than it knows, and then understates them. One
rollout to the deal's end would be off by far more.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean

from ginromi.game.deal import Deal
from ginromi.game.moves import DRAW

from ..convert import from_deal
from ..module.calls import evaluate
from ..network.weights import shipped
from ..position import Position


def lead_in(deal: Deal) -> float:
    """Return seat 0's expected lead, averaged over the cards that could be drawn next."""
    position = from_deal(deal)
    stocks = _with_each_on_top(position.deck[position.next :])
    deals = [_with_stock(position, stock) for stock in stocks]
    return fmean(evaluate(shipped(), deals, 0))


def leads_by_draw(deal: Deal) -> list[float]:
    """Return seat 0's expected lead after the mover draws each card of the sorted stock."""
    before, after, deals = from_deal(deal), from_deal(deal.play(DRAW)), []
    for drawn, *stock in _with_each_on_top(before.deck[before.next :]):
        after.hands[deal.turn] = before.hands[deal.turn] | 1 << drawn
        deals.append(_with_stock(after, stock))
    return evaluate(shipped(), deals, 0)


def _with_each_on_top(stock: Sequence[int]) -> Iterable[list[int]]:
    return ([*stock[top:], *stock[:top]] for top in range(len(stock)))


def _with_stock(position: Position, stock: Sequence[int]) -> Position:
    copy = Position.from_buffer_copy(position)
    copy.deck[copy.next :] = stock
    return copy
