"""Says who stood better and who was lucky. It is the only part that sees both hands."""

from dataclasses import replace
from statistics import fmean

from ginromi.engine import lead_in, leads_by_draw
from ginromi.game.deal import Deal
from ginromi.game.moves import DRAW, Move
from ginromi.game.view import Phase


def expected_lead(deal: Deal) -> float:
    """Return seat 0's expected lead, with both hands known but not the order of the stock."""
    if deal.result:
        return float(deal.result.points[0] - deal.result.points[1])
    if deal.phase is Phase.FIRST_DRAW:
        return fmean(leads_by_draw(deal))
    return lead_in(deal)


def luck_of(position: Deal, move: Move) -> float:
    """Return how many points seat 0 gained by luck with this move.

    The luck of the dealt hands is counted at the deal's first move: it is half of what seat 0 would
    lose if the hands were swapped. A draw's luck is how much better the card was than the stock's
    average card. Other moves have none.
    """
    if not position.history:
        swapped = replace(position, hands=position.hands[::-1])
        return (lead_in(position) - lead_in(swapped)) / 2
    if move != DRAW:
        return 0.0
    drawn = position.stock.sorted().index(position.stock[0])
    leads = leads_by_draw(position)
    return leads[drawn] - fmean(leads)
