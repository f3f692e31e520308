"""Carries a match's standing from one deal to the next."""

from ...position import NOBODY, Position
from ..jit import helper


@helper
def deals_left_after(deal: Position) -> int:
    """Return the deals left once this one is scored, or 0 if the match has no such limit.

    With a limit it is at least 1, because a match that is tied after its last deal goes on.
    """
    return max(deal.deals_left - 1, 1) if deal.deals_left else 0


@helper
def next_dealer(deal: Position, winner: int) -> int:
    if deal.winner_deals:
        return winner
    return 1 - (winner if deal.loser_deals else deal.dealer)


@helper
def match_winner(deal: Position, first: int, second: int) -> int:
    """Return the match's winner if this deal leaves seats 0 and 1 these totals, or `NOBODY`."""
    reached = 0 < deal.target <= max(first, second)
    return int(second > first) if (reached or deal.deals_left == 1) and first != second else NOBODY


@helper
def carry_over(deal: Position, blank: Position) -> int:
    """Write the standing after a finished deal into `blank`, the next deal's position.

    Return the match's winner, or `NOBODY`. A void deal writes nothing.
    """
    if deal.winner == NOBODY:
        return NOBODY
    for seat in range(2):
        blank.totals[seat] = deal.totals[seat] + deal.points[seat]
    blank.deals_left, blank.dealer = deals_left_after(deal), next_dealer(deal, deal.winner)
    return match_winner(deal, blank.totals[0], blank.totals[1])
