"""Figures on ten cards: their deadwood now, and what the next draws may bring.

The constants only bring each figure to a size near 1 for the network.
"""

import numpy as np

from .belief import FITS, LOOSE
from .hands import (
    ACES,
    completers,
    highest,
    loose,
    loose_after_discard,
    meld_extensions,
    total,
    value,
)
from .jit import Floats, allocating_helper, count, helper, lowest

FIGURES = 24


@helper
def mass(weights: Floats, cards: int) -> float:
    result = 0.0
    while cards:
        result += weights[lowest(cards)]
        cards &= cards - 1
    return result


@allocating_helper
def stock_profile(in_stock: Floats) -> Floats:
    """The chance that a draw has each value, at that value; at 0, how many cards there are."""
    profile = np.zeros(11, np.float32)
    for card in range(64):
        profile[value(card)] += in_stock[card]
        profile[0] += in_stock[card]
    profile[0] = max(profile[0], 1)
    for worth in range(1, 11):
        profile[worth] /= profile[0]
    return profile


@helper
def prospects(
    hand: int, limit: int, in_stock: Floats, profile: Floats, chances: Floats, out: Floats
) -> None:
    """`in_stock` is each card's chance of being in the stock, and `chances` is the belief."""
    left = loose(hand)
    deadwood, top, cards = total(left), total(highest(left)), count(left)
    swap_gain = to_limit = 0.0
    for worth in range(1, top):
        swap_gain += profile[worth] * (top - worth)
        to_limit += profile[worth] * (deadwood - top + worth <= limit)

    meld_gain = outs = new_melds = to_gin = near_gin = from_them = follow_ups = 0.0
    helpful = completers(hand)
    while helpful:
        card = lowest(helpful)
        helpful &= helpful - 1
        chance, theirs = in_stock[card] / profile[0], chances[LOOSE, card]
        if chance + theirs == 0:
            continue
        after = loose_after_discard(hand | 1 << card)
        gain, by_swap = deadwood - total(after), max(0, top - value(card))
        if gain <= by_swap and count(after) >= cards:
            continue
        meld_gain += chance * (gain - by_swap)
        outs += chance
        new_melds += chance * (count(after) < cards - 1)
        to_limit += chance * (deadwood - gain <= limit < deadwood - by_swap)
        to_gin += chance * (after == 0)
        near_gin += chance * (count(after) == 1)
        from_them += theirs * (1 + gain / 10)
        # A run can grow both ways, and a set only once.
        grown = hand ^ left | 1 << card | left & ~after & ~highest(left)
        follow_ups += chance * mass(in_stock, meld_extensions(grown) & ~completers(hand))

    stuck = stuck_value = far_chances = laid_off = hopes = likely_left = low_cards = 0.0
    rest, pairs = left, completers(left)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        bit, worth = 1 << card, value(card)
        hope = mass(in_stock, pairs & ~completers(left ^ bit) & ~hand)
        stuck += hope < 0.05
        stuck_value += (hope < 0.05) * worth
        hopes += np.sqrt(hope)
        likely_left += worth / (1 + hope * (0.5 + hope / 6))
        mates = mass(in_stock, ACES << (card & 15) ^ bit)
        under, over = in_stock[card - 1 & 63], in_stock[card + 1]
        in_runs = under * (in_stock[card - 2 & 63] + over) + over * in_stock[card + 2]
        far_chances += mates * mates / 3 + in_runs
        laid_off += chances[FITS, card] * worth
        low_cards += worth <= 3
    in_the_way, rest = 0, left
    while total(rest) > limit:
        rest ^= highest(rest)
        in_the_way += 1

    out[0], out[1], out[2], out[3] = deadwood / 25, min(deadwood, 12) / 6, cards / 4, top / 8
    out[4], out[5], out[6], out[7] = meld_gain / 2, swap_gain / 3, outs * 5, new_melds * 6
    out[8], out[9] = min(to_limit * 5, 2.5) * (deadwood > limit), to_gin * 10
    out[10], out[11], out[12] = deadwood <= limit, stuck_value / 15, stuck / 2
    out[13], out[14], out[15] = far_chances / 6, laid_off / 5, hopes / 4
    out[16], out[17] = from_them, min(max(deadwood - limit, 0), 20) / 10
    out[18], out[19], out[20] = in_the_way / 3, follow_ups * 6, near_gin * 6
    out[21], out[22] = likely_left / 15, low_cards / 2
    out[23] = mass(in_stock, meld_extensions(hand ^ left)) / 2
