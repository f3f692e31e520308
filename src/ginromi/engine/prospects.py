"""Figures on ten cards: their deadwood now, and what the next draws may bring.

The constants only bring each figure to a size near 1 for the network.
"""

from typing import NamedTuple

import numpy as np

from .belief import COMES, FITS, LOOSE, WANTED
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

_ON_DEADWOOD, _ON_OUTS, _ON_LOOSE_CARDS, FIGURES = 0, 12, 27, 36


class Stock(NamedTuple):
    cards: Floats
    """Each card's chance of being in the stock."""
    up_to: Floats
    """For each value, the chance that a draw is worth that or less."""
    size: float


@helper
def mass(weights: Floats, cards: int) -> float:
    result = 0.0
    while cards:
        result += weights[lowest(cards)]
        cards &= cards - 1
    return result


@allocating_helper
def stock_of(cards: Floats) -> Stock:
    up_to = np.zeros(11, np.float32)
    for card in range(64):
        up_to[value(card)] += cards[card]
    for worth in range(1, 11):
        up_to[worth] += up_to[worth - 1]
    size = max(float(up_to[10]), 1.0)
    for worth in range(1, 11):
        up_to[worth] /= size
    return Stock(cards, up_to, size)


@helper
def prospects(hand: int, limit: int, stock: Stock, chances: Floats, out: Floats) -> None:
    """`chances` is the belief."""
    left = loose(hand)
    _on_deadwood(hand, left, limit, stock, out[_ON_DEADWOOD:])
    _on_outs(hand, left, limit, stock, chances, out[_ON_OUTS:])
    _on_loose_cards(hand, left, stock.cards, chances, out[_ON_LOOSE_CARDS:])


@helper
def _on_deadwood(hand: int, left: int, limit: int, stock: Stock, out: Floats) -> None:
    deadwood, top, swap_gain = total(left), total(highest(left)), 0.0
    for worth in range(1, top):
        swap_gain += stock.up_to[worth]
    within = left
    while total(within) > limit:
        within ^= highest(within)
    out[0], out[1], out[2], out[3] = deadwood / 25, min(deadwood, 12) / 6, count(left) / 4, top / 8
    out[4], out[5], out[6] = (
        swap_gain / 3,
        deadwood <= limit,
        min(max(deadwood - limit, 0), 20) / 10,
    )
    out[7], out[8], out[9] = count(left ^ within) / 3, (limit - total(within)) / 5, within != 0
    out[10] = mass(stock.cards, completers(left ^ within) & ~hand) / 4
    out[11] = _next_finish(hand, left ^ highest(left), limit, stock) * 3


@helper
def _next_finish(hand: int, left: int, limit: int, stock: Stock) -> float:
    """Roughly, the chance that one more draw brings these loose cards within the limit."""
    room, melders = limit - total(left ^ highest(left)), completers(left) & ~hand
    if room >= 0:
        melders |= meld_extensions(hand ^ left) & ~hand
        return float(stock.up_to[room]) + mass(stock.cards, melders) / stock.size
    finishers = 0
    while melders and count(left) <= 6:
        bit = melders & -melders
        melders ^= bit
        finishers |= bit if total(loose_after_discard(left | bit)) <= limit else 0
    return mass(stock.cards, finishers) / stock.size


@helper
def _on_outs(hand: int, left: int, limit: int, stock: Stock, chances: Floats, out: Floats) -> None:
    """The cards that would meld, whether drawn or thrown by the opponent, and what may follow."""
    deadwood, top, cards = total(left), total(highest(left)), count(left)
    meld_gain = outs = new_melds = to_gin = near_gin = from_them = follow_ups = 0.0
    pile_gain = pile_outs = pile_to_limit = two_to_limit = two_to_gin = then_pairs = 0.0
    to_limit = float(stock.up_to[min(max(limit - deadwood + top, 0), 10)])
    helpful = completers(hand)
    while helpful:
        card = lowest(helpful)
        helpful &= helpful - 1
        drawn, theirs = stock.cards[card] / stock.size, chances[LOOSE, card]
        if drawn + theirs == 0:
            continue
        after = loose_after_discard(hand | 1 << card)
        gain, by_swap = deadwood - total(after), max(0, top - value(card))
        if gain <= by_swap and count(after) >= cards:
            continue
        thrown, is_new = chances[COMES, card], count(after) < cards - 1
        meld_gain += drawn * (gain - by_swap)
        outs += drawn
        new_melds += drawn * is_new
        to_limit += drawn * (deadwood - gain <= limit < deadwood - by_swap)
        to_gin += drawn * (after == 0)
        near_gin += drawn * (count(after) == 1)
        from_them += theirs * (1 + gain / 10)
        pile_gain += thrown * gain
        pile_outs += thrown * (1 + is_new)
        pile_to_limit += thrown * (deadwood - gain <= limit < deadwood or after == 0)
        # A run can grow both ways, and a set only once.
        grown = hand ^ left | 1 << card | left & ~after & ~highest(left)
        follow_ups += drawn * mass(stock.cards, meld_extensions(grown) & ~completers(hand))
        pairs, either = mass(stock.cards, completers(after) & ~(1 << card)), drawn + thrown
        then_pairs += either * pairs * is_new
        if 0 < count(after) <= 6:
            two_to_gin += either * (pairs * (count(after) <= 3) + 3 * (count(after) == 1))
            if deadwood - gain > limit:
                two_to_limit += either * _next_finish(grown | after, after, limit, stock)
    out[0], out[1], out[2], out[3] = meld_gain / 2, outs * 5, new_melds * 6, to_gin * 10
    out[4] = min(to_limit * 5, 2.5) * (deadwood > limit)
    out[5], out[6], out[7] = near_gin * 6, from_them, follow_ups * 6
    out[8], out[9], out[10] = pile_gain / 2, pile_outs * 3, pile_to_limit * 10
    out[11], out[12], out[13] = two_to_limit * 30, two_to_gin * 2, then_pairs * 2
    out[14] = mass(stock.cards, meld_extensions(hand ^ left)) / 2


@helper
def _on_loose_cards(hand: int, left: int, in_stock: Floats, chances: Floats, out: Floats) -> None:
    stuck = stuck_value = far_chances = laid_off = hopes = likely_left = 0.0
    low_cards = dangers = best_hope = 0.0
    rest, pairs = left, completers(left)
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        bit, worth = 1 << card, value(card)
        hope = mass(in_stock, pairs & ~completers(left ^ bit) & ~hand)
        stuck += hope < 0.05
        stuck_value += (hope < 0.05) * worth
        hopes += np.sqrt(hope)
        best_hope = max(best_hope, hope)
        likely_left += worth / (1 + hope * (0.5 + hope / 6))
        mates = mass(in_stock, ACES << (card & 15) ^ bit)
        under, over = in_stock[card - 1 & 63], in_stock[card + 1]
        in_runs = under * (in_stock[card - 2 & 63] + over) + over * in_stock[card + 2]
        far_chances += mates * mates / 3 + in_runs
        laid_off += chances[FITS, card] * worth
        dangers += chances[WANTED, card] / (1 + hope)
        low_cards += worth <= 3
    out[0], out[1], out[2], out[3] = stuck / 2, stuck_value / 15, hopes / 4, best_hope / 3
    out[4], out[5], out[6] = likely_left / 15, far_chances / 6, laid_off / 5
    out[7], out[8] = dangers * 2, low_cards / 2
