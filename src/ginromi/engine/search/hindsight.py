"""Evaluates a deal with both hands known, but not the order of the stock."""

from collections.abc import Sequence

import numpy as np

from ginromi.game.deal import Deal
from ginromi.game.moves import DRAW

from ..network.weights import shipped
from ..rules.convert import from_deal
from ..rules.position import Positions
from ..runtime import Floats
from .rollouts import TO_THE_END, evaluate, horizon


def draws_to_try(deal: Deal, whole_deals: int) -> list[int]:
    """List every place in the sorted stock, or only some if each means playing a whole deal."""
    size = len(deal.stock)
    tried = min(size, whole_deals) if horizon(deal.rules, 0) == TO_THE_END else size
    return [(2 * each + 1) * size // (2 * tried) for each in range(tried)]


def lead_in(deal: Deal, draws: Sequence[int]) -> float:
    """Return seat 0's expected lead, averaged over the `draws` that could come next."""
    return float(evaluate(_with_each_on_top(deal, draws), shipped(), horizon(deal.rules, 0)).mean())


def leads_by_draw(deal: Deal, draws: Sequence[int]) -> Floats:
    """Return seat 0's expected lead after each of the mover's `draws`."""
    before = _with_each_on_top(deal, draws)
    after = from_deal(deal.play(DRAW)).repeat(len(draws))
    drawn = before["deck"][:, -len(deal.stock)]
    after["deck"][:] = before["deck"]
    after["hands"][:, deal.turn] = before["hands"][:, deal.turn] | 1 << drawn.astype(np.int64)
    return evaluate(after, shipped(), horizon(deal.rules, 0))


def _with_each_on_top(deal: Deal, draws: Sequence[int]) -> Positions:
    size, deals = len(deal.stock), from_deal(deal).repeat(len(draws))
    stocks = deals["deck"][:, -size:]
    stocks[:] = stocks[0, (np.array(draws)[:, None] + np.arange(size)) % size]
    return deals
