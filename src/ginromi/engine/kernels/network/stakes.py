"""Says what each end of a deal is worth for the match, on the scale of points.

An end's worth is the change in the chance of winning, scaled so that typical ends are as far apart
as their points are. So one policy and one critic serve every standing. They are shown how far the
worth of typical ends lies from their points, which is nowhere if no end of the match is in sight.
"""

from ...network.features import GIN, LARGEST_BONUS, MARGINS, MATCH_FEATURES, STAKES, UNDERCUT, Match
from ...position import NOBODY, Position
from ..jit import allocating_helper, helper
from ..primitives import Floats
from .equity import chance_after, chance_before, end_in_sight
from .mlp import Mlp

POINTS_A_REWARD = 30

_CHANCE, _SCALE, _MOST = range(3)
"""`Position.exchange` holds seat 0's chance now, the points for a whole chance, and the most that
an end is worth."""
_CHANCE_A_POINT = 1e-4
"""Points count a little for themselves, so that a match which is decided is still played well."""
_MOST_TYPICAL_ENDS = 4
"""One long shot may be worth all the rest together, which would swamp training."""


@helper
def _typical_end(deal: Position, stake: int, largest_bonus: int) -> tuple[int, int]:
    """Return the winner's points and the loser's, in one of a seat's `STAKES`."""
    if stake == UNDERCUT:
        return (min(deal.undercut_bonus, largest_bonus) + MARGINS[0]) * deal.factor, 0
    bonus = min(deal.knock_bonus if stake < GIN else deal.gin_bonus, largest_bonus)
    margin = MARGINS[stake % len(MARGINS)]
    if deal.debit:
        return bonus * deal.factor, -margin * deal.factor
    return (bonus + margin) * deal.factor, 0


@allocating_helper
def _chance_gained(equity: Mlp, deal: Position, winner: int, won: int, lost: int) -> float:
    chance = chance_after(equity, deal, winner, won, lost)
    gained = (chance - deal.exchange[_CHANCE]) * (1 - 2 * winner)
    return gained + _CHANCE_A_POINT * (won - lost) / deal.factor


@allocating_helper
def weigh_stakes(equity: Mlp, deal: Position) -> None:
    """Work out the stakes, once the upcard is known. Until then the deal is played for points."""
    if not end_in_sight(deal):
        return
    deal.exchange[_CHANCE] = chance_before(equity, deal)
    points, chances = 0.0, 1e-9
    for at in range(2 * STAKES):
        won, lost = _typical_end(deal, at % STAKES, 1 << 30)
        deal.stakes[at] = _chance_gained(equity, deal, at // STAKES, won, lost)
        won, lost = _typical_end(deal, at % STAKES, LARGEST_BONUS)
        points, chances = points + won - lost, chances + abs(deal.stakes[at])
    deal.exchange[_SCALE] = points / chances
    deal.exchange[_MOST] = _MOST_TYPICAL_ENDS * points / (2 * STAKES)
    for at in range(2 * STAKES):
        won, lost = _typical_end(deal, at % STAKES, LARGEST_BONUS)
        extra = _in_points(deal, deal.stakes[at]) - (won - lost)
        deal.stakes[at] = extra / deal.factor / POINTS_A_REWARD


@helper
def _in_points(deal: Position, chance: float) -> float:
    return min(max(chance * deal.exchange[_SCALE], -deal.exchange[_MOST]), deal.exchange[_MOST])


@allocating_helper
def worth(equity: Mlp, deal: Position, winner: int, won: int, lost: int) -> float:
    """Return what an end is worth to its winner. Outside a match, that is their lead."""
    if not deal.exchange[_SCALE]:
        return float(won - lost)
    return _in_points(deal, _chance_gained(equity, deal, winner, won, lost))


@allocating_helper
def outcome(equity: Mlp, deal: Position, seat: int) -> float:
    """Return what the deal's end is worth to the seat, or 0 if nobody has won it."""
    winner = deal.winner
    if winner == NOBODY:
        return 0.0
    value = worth(equity, deal, winner, deal.points[winner], deal.points[1 - winner])
    return value if winner == seat else -value


@helper
def stake_at(deal: Position, winner: int, kind: int, margin: float) -> float:
    """Interpolate the stake of a `KNOCK` or a `GIN` that wins by this much deadwood."""
    first = winner * STAKES + kind
    for step in range(1, len(MARGINS)):
        if margin < MARGINS[step]:
            share = max(margin - MARGINS[step - 1], 0) / (MARGINS[step] - MARGINS[step - 1])
            return (1 - share) * deal.stakes[first + step - 1] + share * deal.stakes[first + step]
    return deal.stakes[first + len(MARGINS) - 1]


@helper
def is_for_the_match(deal: Position) -> bool:
    return deal.exchange[_SCALE] != 0


@helper
def match_features(deal: Position, out: Floats) -> None:
    """Write the `Match` features, and then the mover's stakes and the opponent's."""
    if not is_for_the_match(deal):
        for feature in range(len(out)):
            out[feature] = 0
        return
    for side in range(2):
        seat = deal.turn ^ side
        to_go = (deal.target - deal.totals[seat]) / deal.factor
        out[Match.MY_REACH + side] = min(max(1 - to_go / 60, 0.0), 1.0) if deal.target else 0.0
        for stake in range(STAKES):
            out[MATCH_FEATURES - 2 * STAKES + side * STAKES + stake] = deal.stakes[
                seat * STAKES + stake
            ]
    out[Match.LAST_DEAL] = deal.deals_left == 1
