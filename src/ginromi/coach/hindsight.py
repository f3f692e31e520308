"""What can be said with both hands on the table: who stood better, and what the cards gave."""

from typing import Any

import numpy as np

from ginromi.engine import weights
from ginromi.engine.bridge import NUMBER, as_dealt
from ginromi.engine.jit import Floats
from ginromi.engine.rollouts import appraise
from ginromi.engine.search import horizon
from ginromi.game.deal import Deal
from ginromi.game.moves import DRAW, Move
from ginromi.game.view import Phase


def expected_lead(deal: Deal) -> float:
    """Seat 0's, with both hands known but not the order of the stock."""
    if deal.result:
        return float(deal.result.points[0] - deal.result.points[1])
    if deal.phase is Phase.FIRST_DRAW:
        return float(_after_each_draw(deal).mean())
    return _over_the_stock(as_dealt(deal))


def luck_of(position: Deal, move: Move) -> float:
    """Seat 0's: that of a draw, or at the first move that of the hands dealt."""
    if not position.history:
        return _luck_of_the_deal(position)
    return _luck_of_the_draw(position) if move == DRAW else 0.0


def _luck_of_the_deal(start: Deal) -> float:
    """What seat 0 gained by getting its ten cards and not the other ten."""
    dealt = as_dealt(start)
    swapped = dealt.copy()
    swapped["hands"] = dealt["hands"][:, ::-1]
    return (_over_the_stock(dealt) - _over_the_stock(swapped)) / 2


def _luck_of_the_draw(before: Deal) -> float:
    """What seat 0 gained by the card that was drawn here, over the stock's average card."""
    leads = _after_each_draw(before)
    place = sum(NUMBER[card] < NUMBER[before.stock[0]] for card in before.stock)
    return float(leads[place] - leads.mean())


def _over_the_stock(dealt: Any) -> float:
    return float(_appraised(_with_each_card_on_top(dealt)).mean())


def _after_each_draw(before: Deal) -> Floats:
    """By card order."""
    dealt, after = as_dealt(before), as_dealt(before.play(DRAW))
    deals = np.repeat(after, len(before.stock))
    deals["deck"] = _with_each_card_on_top(dealt)["deck"]
    drawn = deals["deck"][:, -len(before.stock)].astype(np.int64)
    deals["hands"][:, before.turn] = dealt["hands"][0, before.turn] | 1 << drawn
    return _appraised(deals)


def _with_each_card_on_top(dealt: Any) -> Any:
    top = int(dealt["next"][0])
    stock = dealt["deck"][0, top:]
    places = np.arange(len(stock))
    deals = np.repeat(dealt, len(stock))
    deals["deck"][:, top:] = stock[(places[:, None] + places) % len(stock)]
    return deals


def _appraised(deals: Any) -> Floats:
    return appraise(deals, weights.shipped(), horizon(deals, 0))
