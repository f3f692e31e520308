"""A match's score as the table, the pad and a review all show it."""

from typing_extensions import TypedDict

from ginromi.game.standing import BonusReason, Standing


class Bonus(TypedDict):
    seat: int
    reason: BonusReason
    points: int
    count: int


class Score(TypedDict):
    totals: list[int]
    bonuses: list[Bonus]
    """A match that was won on points adds these to the totals, which gives the final totals."""
    final_totals: list[int]


def score(standing: Standing) -> Score:
    return {
        "totals": list(standing.totals),
        "bonuses": [
            Bonus(seat=each.seat, reason=each.reason, points=each.points, count=each.count)
            for each in standing.bonuses
        ],
        "final_totals": list(standing.final_totals),
    }
