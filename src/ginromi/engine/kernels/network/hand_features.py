"""Computes the features of ten cards: their deadwood now, and what the next draws may bring."""

import math
from typing import NamedTuple

from ...network.features import FITS, LOOSE, THROWN_NEXT, WANTED, Hand
from ..jit import allocating_helper, helper
from ..primitives import Floats, count, floats, members
from ..primitives import masked_sum as mass
from ..rules.hands import (
    completers,
    highest,
    loose,
    loose_after_discard,
    meld_extensions,
    same_rank,
    total,
    value,
)


class Stock(NamedTuple):
    cards: Floats
    """Each card has this chance of being in the stock."""
    up_to: Floats
    """`up_to[n]` is the chance that the next card drawn has a value of `n` or less."""
    size: float


@allocating_helper
def stock_of(cards: Floats, possible: int) -> Stock:
    up_to = floats(11)
    for card in members(possible):
        up_to[value(card)] += cards[card]
    for worth in range(1, 11):
        up_to[worth] += up_to[worth - 1]
    size = max(float(up_to[10]), 1.0)
    for worth in range(1, 11):
        up_to[worth] /= size
    return Stock(cards, up_to, size)


@helper
def hand_features(hand: int, limit: int, stock: Stock, belief: Floats, out: Floats) -> None:
    left = loose(hand)
    _on_deadwood(hand, left, limit, stock, out)
    _on_outs(hand, left, limit, stock, belief, out)
    _on_loose_cards(hand, left, stock.cards, belief, out)


@helper
def _on_deadwood(hand: int, left: int, limit: int, stock: Stock, out: Floats) -> None:
    deadwood, top, swap_gain = total(left), total(highest(left)), 0.0
    for worth in range(1, top):
        swap_gain += stock.up_to[worth]
    within = _within(left, limit)
    out[Hand.DEADWOOD] = deadwood / 25
    out[Hand.CAPPED_DEADWOOD] = min(deadwood, 12) / 6
    out[Hand.LOOSE_CARDS] = count(left) / 4
    out[Hand.HIGHEST_LOOSE] = top / 8
    out[Hand.SWAP_GAIN] = swap_gain / 3
    out[Hand.CAN_KNOCK] = deadwood <= limit
    out[Hand.OVER_LIMIT] = min(max(deadwood - limit, 0), 20) / 10
    out[Hand.CARDS_TO_SHED] = count(left ^ within) / 3
    out[Hand.ROOM_LEFT] = (limit - total(within)) / 5
    out[Hand.KEEPS_LOOSE] = within != 0
    out[Hand.SHED_OUTS] = mass(stock.cards, completers(left ^ within) & ~hand) / 4
    out[Hand.KNOCK_NEXT] = _next_finish(hand, left ^ highest(left), limit, stock) * 3


@helper
def _within(left: int, limit: int) -> int:
    """Remove the highest of these cards until their total is within the limit. Return the rest."""
    while total(left) > limit:
        left ^= highest(left)
    return left


@helper
def _next_finish(hand: int, left: int, limit: int, stock: Stock) -> float:
    """Estimate the chance that one more draw brings these loose cards within the limit."""
    room, finishers = _finishers(left, completers(left) & ~hand, limit)
    if room >= 0:
        finishers |= meld_extensions(hand ^ left) & ~hand
        return float(stock.up_to[room]) + mass(stock.cards, finishers) / stock.size
    return mass(stock.cards, finishers) / stock.size if finishers else 0.0


@helper
def _finishers(left: int, melders: int, limit: int) -> tuple[int, int]:
    """Return the room under the knock limit, and the cards whose draw would allow a knock.

    The room is the limit less the deadwood of `left` without its highest card, and may be negative.
    Only `melders`, the cards that would make a meld, are considered as draws.
    """
    room = limit - total(left ^ highest(left))
    if room >= 0:
        return room, melders
    finishers = 0
    if count(left) <= 6:
        for card in members(melders):
            finishers |= 1 << card if total(loose_after_discard(left | 1 << card)) <= limit else 0
    return room, finishers


@helper
def _after_draw(hand: int, left: int, card: int) -> tuple[int, int, int, int, int, int, int]:
    """Work out the hand after drawing a card that melds, and making the best discard.

    Return the loose cards and their count, the deadwood saved, what a plain swap for the highest
    loose card would have saved, the cards kept, the cards that newly extend a meld, and the cards
    that would meld with the loose ones.
    """
    bit = 1 << card
    after, top = loose_after_discard(hand | bit), highest(left)
    gain, by_swap = total(left) - total(after), max(0, total(top) - value(card))
    # A run can grow both ways, and a set only once.
    grown = hand ^ left | bit | left & ~after & ~top
    extenders = meld_extensions(grown) & ~completers(hand)
    return after, count(after), gain, by_swap, grown | after, extenders, completers(after) & ~bit


@helper
def _on_outs(hand: int, left: int, limit: int, stock: Stock, belief: Floats, out: Floats) -> None:
    """Describe the outs: the cards that would meld, if drawn or if thrown by the opponent."""
    deadwood, top, cards = total(left), total(highest(left)), count(left)
    meld_gain = outs = new_melds = to_gin = near_gin = from_them = follow_ups = 0.0
    pile_gain = pile_outs = pile_to_limit = two_to_limit = two_to_gin = later_outs = 0.0
    to_limit = float(stock.up_to[min(max(limit - deadwood + top, 0), 10)])
    in_stock, held_loose, thrown_next = stock.cards, belief[LOOSE], belief[THROWN_NEXT]
    for card in members(completers(hand)):
        drawn, theirs = in_stock[card] / stock.size, held_loose[card]
        if drawn + theirs == 0:
            continue
        after, cards_after, gain, by_swap, kept, extenders, later = _after_draw(hand, left, card)
        if gain <= by_swap and cards_after >= cards:
            continue
        thrown, is_new = thrown_next[card], cards_after < cards - 1
        meld_gain += drawn * (gain - by_swap)
        outs += drawn
        new_melds += drawn * is_new
        to_limit += drawn * (deadwood - gain <= limit < deadwood - by_swap)
        to_gin += drawn * (after == 0)
        near_gin += drawn * (cards_after == 1)
        from_them += theirs * (1 + gain / 10)
        pile_gain += thrown * gain
        pile_outs += thrown * (1 + is_new)
        pile_to_limit += thrown * (deadwood - gain <= limit < deadwood or after == 0)
        follow_ups += drawn * mass(in_stock, extenders)
        pairs, either = mass(in_stock, later), drawn + thrown
        later_outs += either * pairs * is_new
        if 0 < cards_after <= 6:
            two_to_gin += either * (pairs * (cards_after <= 3) + 3 * (cards_after == 1))
            if deadwood - gain > limit:
                two_to_limit += either * _next_finish(kept, after, limit, stock)
    out[Hand.MELD_GAIN] = meld_gain / 2
    out[Hand.OUTS] = outs * 5
    out[Hand.NEW_MELDS] = new_melds * 6
    out[Hand.DRAW_TO_GIN] = to_gin * 10
    out[Hand.DRAW_TO_KNOCK] = min(to_limit * 5, 2.5) * (deadwood > limit)
    out[Hand.NEAR_GIN] = near_gin * 6
    out[Hand.OUTS_THEY_HOLD] = from_them
    out[Hand.FOLLOW_UPS] = follow_ups * 6
    out[Hand.TAKE_GAIN] = pile_gain / 2
    out[Hand.TAKE_OUTS] = pile_outs * 3
    out[Hand.TAKE_TO_KNOCK] = pile_to_limit * 10
    out[Hand.TWO_TO_KNOCK] = two_to_limit * 30
    out[Hand.TWO_TO_GIN] = two_to_gin * 2
    out[Hand.LATER_OUTS] = later_outs * 2
    out[Hand.EXTENSIONS] = mass(stock.cards, meld_extensions(hand ^ left)) / 2


@helper
def _on_loose_cards(hand: int, left: int, in_stock: Floats, belief: Floats, out: Floats) -> None:
    dead = dead_value = far_melds = laid_off = pair_outs = likely_left = 0.0
    low_cards = dangers = best_outs = 0.0
    pairs, fits, wanted = completers(left) & ~hand, belief[FITS], belief[WANTED]
    for card in members(left):
        worth = value(card)
        outs = mass(in_stock, pairs & ~completers(left ^ 1 << card)) if pairs else 0.0
        dead += outs < 0.05
        dead_value += (outs < 0.05) * worth
        pair_outs += math.sqrt(outs)
        best_outs = outs if outs > best_outs else best_outs
        likely_left += worth / (1 + outs * (0.5 + outs / 6))
        rank = mass(in_stock, same_rank(card))
        under, over = in_stock[card - 1 & 63], in_stock[card + 1]
        in_runs = under * (in_stock[card - 2 & 63] + over) + over * in_stock[card + 2]
        far_melds += rank * rank / 3 + in_runs
        laid_off += fits[card] * worth
        dangers += wanted[card] / (1 + outs)
        low_cards += worth <= 3
    out[Hand.DEAD_CARDS] = dead / 2
    out[Hand.DEAD_VALUE] = dead_value / 15
    out[Hand.PAIR_OUTS] = pair_outs / 4
    out[Hand.BEST_OUTS] = best_outs / 3
    out[Hand.LIKELY_LEFT] = likely_left / 15
    out[Hand.FAR_MELDS] = far_melds / 6
    out[Hand.LAY_OFFS] = laid_off / 5
    out[Hand.DANGER] = dangers * 2
    out[Hand.LOW_CARDS] = low_cards / 2
