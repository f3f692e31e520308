"""What a deal's points mean for the match. Near its end, more points are not always worth more."""

import numpy as np

from ginromi.engine.jit import Floats
from ginromi.game.standing import Standing

_A_GOOD_DEAL = 60
_OVERSHOOT = 12
"""By how much a winning total usually passes the target."""
_DEVIATION = 40
"""Of one deal's lead."""


def may_end(standing: Standing) -> bool:
    """Whether the next deal to be scored could well be the last."""
    target, deals = standing.rules.target, standing.rules.deals
    in_reach = target is not None and max(standing.totals) + _A_GOOD_DEAL >= target
    return in_reach or (deals is not None and standing.deals + 1 >= deals)


def winning_chances(standing: Standing, seat: int, points: Floats) -> Floats:
    """The seat's chance in the match after a deal; `points[..., 0]` is its own."""
    mine = standing.totals[seat] + points[..., 0]
    theirs = standing.totals[1 - seat] + points[..., 1]
    target, deals = standing.rules.target, standing.rules.deals
    lead = mine - theirs
    by_target = by_deals = np.zeros_like(lead)
    if target is not None:
        # The gambler's ruin, for two totals that wander towards the target.
        to_go = np.maximum(2 * target - mine - theirs, 0) + 2 * _OVERSHOOT
        by_target = np.where(np.maximum(mine, theirs) >= target, np.sign(lead), lead / to_go)
    if deals is not None:
        left = np.maximum(deals - standing.deals - points.any(axis=-1), 1e-9)
        by_deals = np.tanh(0.85 * lead / (_DEVIATION * np.sqrt(left)))
    # The end that is nearer has more to say.
    chances: Floats = (1 + np.where(abs(by_target) > abs(by_deals), by_target, by_deals)) / 2
    return chances
