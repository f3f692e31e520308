"""Says who stood better and who was lucky. It is the only part that sees both hands."""

from dataclasses import replace

from ginromi.engine import draws_to_try, lead_in, leads_by_draw
from ginromi.game.deal import Deal
from ginromi.game.moves import DRAW, Move
from ginromi.game.view import Phase

from .budget import FULL_BUDGET, Budget


def expected_lead(deal: Deal, budget: Budget = FULL_BUDGET) -> float:
    """Return seat 0's expected lead, with both hands known but not the order of the stock."""
    if deal.result:
        return float(deal.result.points[0] - deal.result.points[1])
    draws = draws_to_try(deal, budget.hindsight_draws)
    if deal.phase is Phase.FIRST_DRAW:
        return float(leads_by_draw(deal, draws).mean())
    return lead_in(deal, draws)


def luck_of(position: Deal, move: Move, budget: Budget = FULL_BUDGET) -> float:
    """Return how many points seat 0 gained by luck with this move.

    The first move compares its ten cards with the other ten, and a draw compares the card drawn
    with the stock's average card.
    """
    draws = draws_to_try(position, budget.hindsight_draws)
    if not position.history:
        swapped = replace(position, hands=position.hands[::-1])
        return (lead_in(position, draws) - lead_in(swapped, draws)) / 2
    if move != DRAW:
        return 0.0
    drawn = position.stock.sorted().index(position.stock[0])
    leads = leads_by_draw(position, [drawn, *draws])
    return float(leads[0] - leads[1:].mean())
