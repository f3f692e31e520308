"""Plays as the bots `random` and `simple` do, but compiled."""

import numpy as np

from ...position import DISCARD, FIRST_DRAW, OVER, Position
from ..jit import helper, kernel
from ..positions import Positions
from ..primitives import Ints, below, lowest
from ..rules.deal import holds_big_gin, may_knock, shuffle, start
from ..rules.hands import completers, deadwood, loose_after_discard, total
from .actions import act, decline_action, discard_action, discardable
from .encoding import TAKE


@helper
def random_action(deal: Position, rng: Ints) -> int:
    if deal.phase != DISCARD:
        return decline_action(deal) if deal.phase == FIRST_DRAW or below(rng, 2) else TAKE
    if holds_big_gin(deal):
        return simple_action(deal, rng)
    rest, chosen, moves = discardable(deal), 0, 0
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        for knocks in range(1 + may_knock(deal, deadwood(deal.hands[deal.turn] ^ 1 << card))):
            moves += 1
            if below(rng, moves) == 0:
                chosen = discard_action(card, knocks == 1)
    return chosen


@helper
def simple_action(deal: Position, rng: Ints) -> int:
    hand = deal.hands[deal.turn]
    if deal.phase != DISCARD:
        melds = deal.phase != FIRST_DRAW and completers(hand) >> deal.top & 1 == 1
        if melds and deal.return_taken:
            melds = total(loose_after_discard(hand | 1 << deal.top)) < deadwood(hand)
        return TAKE if melds else decline_action(deal)
    rest = discardable(deal)
    least, chosen, ties = 1000, 0, 0
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        left = deadwood(hand ^ 1 << card)
        if left <= least:
            ties = ties + 1 if left == least else 1
            least = left
            if ties == 1 or below(rng, ties) == 0:
                chosen = card
    return discard_action(chosen, may_knock(deal, least))


@kernel
def simple_deals(blank: Positions, rng: Ints, deals: int) -> Ints:
    """Play `simple` against itself, as a benchmark, and return each deal's points by seat."""
    board, points = blank.copy(), np.empty((deals, 2), np.int64)
    deal = board[0]
    for index in range(deals):
        board[0] = blank[0]
        shuffle(deal, rng)
        start(deal)
        while deal.phase != OVER:
            act(deal, simple_action(deal, rng))
        points[index, 0], points[index, 1] = deal.points[0], deal.points[1]
    return points
