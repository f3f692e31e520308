"""Values a deal's outcomes by how much they help to win the match.

An outcome's worth is the change that it makes to the chance of winning the match, rescaled to
points so that typical outcomes are on average worth what they score. The same policy and critic can
then play at any match score.

A stake is a typical outcome's worth less the points by which it wins the deal. The stakes are the
network's inputs about the match, and are all 0 while the match is far from its finish.
"""

from ...network.features import GIN, LARGEST_BONUS, MARGINS, MATCH_FEATURES, STAKES, UNDERCUT, Match
from ...position import NOBODY, Position
from ..jit import allocating_helper, helper
from ..primitives import Floats
from .equity import chance_after, chance_before, match_end_in_sight
from .mlp import Mlp

POINTS_A_REWARD = 30

_CHANCE_PER_POINT = 1e-4
"""Each point of an outcome counts as this much extra chance of winning the match.

Points then still matter when the match is as good as decided.
"""
_WORTH_CAP = 4
"""No outcome is worth more than this multiple of the typical outcomes' mean points.

Without a cap, one unlikely outcome could outweigh all the others and swamp training.
"""


@helper
def _typical_outcome(deal: Position, stake: int, largest_bonus: int) -> tuple[int, int]:
    """Return the winner's points and the loser's, for the typical outcome numbered `stake`."""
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
    gained = (chance - deal.win_chance) * (1 - 2 * winner)
    return gained + _CHANCE_PER_POINT * (won - lost) / deal.factor


@allocating_helper
def weigh_stakes(equity: Mlp, deal: Position) -> None:
    """Store in the position its stakes, and the scale from chances of winning to points.

    Call it once the upcard is known. Without this call, the deal is played for points.
    """
    if not match_end_in_sight(deal):
        return
    deal.win_chance = chance_before(equity, deal)
    points, chances = 0.0, 1e-9
    for at in range(2 * STAKES):
        won, lost = _typical_outcome(deal, at % STAKES, 1 << 30)
        deal.stakes[at] = _chance_gained(equity, deal, at // STAKES, won, lost)
        won, lost = _typical_outcome(deal, at % STAKES, LARGEST_BONUS)
        points, chances = points + won - lost, chances + abs(deal.stakes[at])
    deal.points_per_chance = points / chances
    deal.largest_worth = _WORTH_CAP * points / (2 * STAKES)
    for at in range(2 * STAKES):
        won, lost = _typical_outcome(deal, at % STAKES, LARGEST_BONUS)
        extra = _in_points(deal, deal.stakes[at]) - (won - lost)
        deal.stakes[at] = extra / deal.factor / POINTS_A_REWARD


@helper
def _in_points(deal: Position, chance: float) -> float:
    return min(max(chance * deal.points_per_chance, -deal.largest_worth), deal.largest_worth)


@allocating_helper
def worth(equity: Mlp, deal: Position, winner: int, won: int, lost: int) -> float:
    """Return an outcome's worth to its winner. In a deal for points, that is `won - lost`."""
    if not deal.points_per_chance:
        return float(won - lost)
    return _in_points(deal, _chance_gained(equity, deal, winner, won, lost))


@allocating_helper
def outcome_worth(equity: Mlp, deal: Position, seat: int) -> float:
    """Return the worth of this deal's outcome to the seat, or 0 if nobody has won it."""
    winner = deal.winner
    if winner == NOBODY:
        return 0.0
    value = worth(equity, deal, winner, deal.points[winner], deal.points[1 - winner])
    return value if winner == seat else -value


@helper
def stake_at(deal: Position, winner: int, kind: int, margin: float) -> float:
    """Return the stake of winning by a `KNOCK` or a `GIN` with this margin of deadwood.

    It is interpolated between the stakes that are stored for `MARGINS`.
    """
    first = winner * STAKES + kind
    for step in range(1, len(MARGINS)):
        if margin < MARGINS[step]:
            share = max(margin - MARGINS[step - 1], 0) / (MARGINS[step] - MARGINS[step - 1])
            return (1 - share) * deal.stakes[first + step - 1] + share * deal.stakes[first + step]
    return deal.stakes[first + len(MARGINS) - 1]


@helper
def is_for_the_match(deal: Position) -> bool:
    return deal.points_per_chance != 0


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
