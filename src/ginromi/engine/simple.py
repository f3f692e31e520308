"""The `simple` bot, and whole deals between two of it: the engine's yardstick of speed."""

from typing import Any

import numpy as np

from .actions import act, discardable, leaving, throwing
from .chance import below
from .deal import DISCARD, FIRST_DRAW, OVER, Deal, shuffle, start
from .encoding import TAKE
from .hands import completers, deadwood
from .jit import Ints, helper, kernel, lowest


@helper
def simple_action(deal: Deal, chance: Ints) -> int:
    hand = deal.hands[deal.turn]
    if deal.phase != DISCARD:
        melds = deal.phase != FIRST_DRAW and completers(hand) >> deal.top & 1
        return TAKE if melds else leaving(deal)
    rest = discardable(deal)
    least, chosen, ties = 1000, 0, 0
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        left = deadwood(hand ^ 1 << card)
        if left <= least:
            ties = ties + 1 if left == least else 1
            least = left
            if ties == 1 or below(chance, ties) == 0:
                chosen = card
    return throwing(chosen, least <= deal.limit)


@kernel
def simple_deals(rules: Any, chance: Ints, deals: int) -> Ints:
    """The points by seat of each deal, under the one blank deal in `rules`."""
    board, points = rules.copy(), np.empty((deals, 2), np.int64)
    deal = board[0]
    for index in range(deals):
        board[0] = rules[0]
        shuffle(deal, chance)
        start(deal)
        while deal.phase != OVER:
            act(deal, simple_action(deal, chance))
        points[index, 0], points[index, 1] = deal.points[0], deal.points[1]
    return points
