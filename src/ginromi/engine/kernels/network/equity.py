"""Estimates the chance of winning the match from a standing between two deals.

The network always answers for the next dealer, so the two seats' chances add up to exactly 1.
"""

import math

from ...network.features import RACE_FEATURES, SCORE_FEATURES, MatchRules, Race, Score
from ...position import NOBODY, Position
from ..jit import allocating_helper, helper
from ..primitives import Floats, dot, floats
from ..rules.standing import deals_left_after, match_winner, next_dealer
from .mlp import Mlp, run_row, with_context

_USUAL_BONUS = 25
_WINS_IN_SIGHT, _DEALS_IN_SIGHT = 12, 30
"""Say when a deal is played for the match, and no longer for points.

That is once a seat is within `_WINS_IN_SIGHT` times the largest bonus (see `_unit`) of the target,
or once at most `_DEALS_IN_SIGHT` deals are left.
"""


@helper
def _unit(deal: Position) -> int:
    """Return the points by which totals are divided: the largest bonus, but at least 25.

    Matches with large bonuses then look to the network like ordinary ones.
    """
    return max(max(deal.knock_bonus, deal.gin_bonus), max(deal.undercut_bonus, _USUAL_BONUS))


@helper
def match_end_in_sight(deal: Position) -> bool:
    to_go = deal.target - max(deal.totals[0], deal.totals[1])
    near_target = deal.target > 0 and to_go <= _WINS_IN_SIGHT * _unit(deal)
    return near_target or 0 < deal.deals_left <= _DEALS_IN_SIGHT


@helper
def describe_rules(deal: Position, out: Floats) -> None:
    unit = _unit(deal)
    out[MatchRules.DEBIT] = deal.debit
    out[MatchRules.CARD_POINTS] = _USUAL_BONUS / unit
    out[MatchRules.KNOCK_BONUS] = deal.knock_bonus / unit
    out[MatchRules.GIN_BONUS] = deal.gin_bonus / unit
    out[MatchRules.UNDERCUT_BONUS] = deal.undercut_bonus / unit
    out[MatchRules.BIG_GIN] = min(max(deal.big_gin_bonus, 0) / unit / 4, 1.0)
    out[MatchRules.LIMIT] = max(deal.usual_limit, 0) / 10
    out[MatchRules.UPCARD_LIMIT] = deal.usual_limit < 0
    out[MatchRules.SPADES_DOUBLE] = deal.spades_double
    out[MatchRules.LOSER_DEALS] = deal.loser_deals


@helper
def _describe_race(deal: Position, total: int, out: Floats) -> float:
    """Write the features of a seat's distance to the target, and return it in `_unit`s."""
    to_go = max(deal.target - total, 0) if deal.target else 1 << 30
    units = min(to_go / _unit(deal), 2.0 * _WINS_IN_SIGHT)
    out[Race.TO_GO] = units / _WINS_IN_SIGHT
    out[Race.FAR] = 4 / (4 + units)
    out[Race.NEAR] = 1 / (1 + units)
    out[Race.VERY_NEAR] = 1 / (1 + 5 * units)
    # With minus points a winner scores only the bonus, so the way is a flight of steps.
    out[Race.ONE_GIN] = to_go <= deal.gin_bonus
    out[Race.ONE_KNOCK] = to_go <= deal.knock_bonus
    out[Race.TWO_KNOCKS] = to_go <= 2 * deal.knock_bonus
    out[Race.THREE_KNOCKS] = to_go <= 3 * deal.knock_bonus
    return units


@helper
def describe_standing(deal: Position, dealer: int, other: int, left: int, out: Floats) -> None:
    """Describe the totals of the next dealer and of the other seat, with `left` deals to play."""
    races = out[SCORE_FEATURES:]
    to_go = _describe_race(deal, dealer, races) + _describe_race(deal, other, races[RACE_FEATURES:])
    lead, haste = (dealer - other) / _unit(deal), 1 / math.sqrt(left) if left else 0.0
    out[Score.LEAD] = min(max(lead / 4, -4.0), 4.0)
    out[Score.LEAD_BY_TARGET] = min(max(2 * lead / (to_go + 1), -3.0), 3.0)
    out[Score.LEAD_BY_DEALS] = min(max(lead * haste / 2, -4.0), 4.0)
    out[Score.HASTE] = haste
    out[Score.LAST_DEAL] = left == 1


@allocating_helper
def dealers_chance(equity: Mlp, deal: Position, dealer: int, other: int, left: int) -> float:
    """Return the next dealer's chance under this deal's rules; see `describe_standing`."""
    rules, standing = floats(len(equity.context)), floats(len(equity.row))
    describe_rules(deal, rules)
    describe_standing(deal, dealer, other, left, standing)
    layers = with_context(equity, rules)
    run_row(equity, layers, standing)
    return 0.5 + 0.5 * math.tanh(dot(layers.second, equity.out, 0) / 2)


@allocating_helper
def chance_before(equity: Mlp, deal: Position) -> float:
    """Return seat 0's chance before the deal, which a void deal leaves as it is."""
    dealer, other = deal.totals[deal.dealer], deal.totals[1 - deal.dealer]
    chance = dealers_chance(equity, deal, dealer, other, deal.deals_left)
    return 1 - chance if deal.dealer else chance


@allocating_helper
def chance_after(equity: Mlp, deal: Position, winner: int, won: int, lost: int) -> float:
    """Return seat 0's chance of winning the match after an outcome of this deal.

    `won` is the deal's winner's points. `lost` is the other seat's, which are 0 or negative.
    """
    first = deal.totals[0] + (lost if winner else won)
    second = deal.totals[1] + (won if winner else lost)
    champion, left = match_winner(deal, first, second), deals_left_after(deal)
    if champion != NOBODY:
        return 1.0 - champion
    if next_dealer(deal, winner):
        return 1 - dealers_chance(equity, deal, second, first, left)
    return dealers_chance(equity, deal, first, second, left)
