"""A decision as the network sees it: one row for each card that might go.

When the top card is on offer, the rows are for the eleven cards with it, and its own row means
leaving it. Only the mover's hand and the public fields of the deal are read.
"""

from typing import NamedTuple

import numpy as np

from .belief import FINISHES, FITS, HELD, LOOSE, WANTED, believe
from .clue_net import ClueNet
from .deal import DISCARD, FIRST_CLOSED_CARD, FIRST_STOCK_CARD, NO_CARD, OPENING, Deal
from .hands import ACES, DECK, completers, deadwood, loose, meld_extensions, total, value
from .jit import Floats, Ints, allocating_helper, count, helper, lowest
from .prospects import FIGURES, mass, prospects, stock_of

ROWS = 8
ROW_FEATURES = FIGURES + 20
CONTEXT_FEATURES = FIGURES + 25
SPREAD = 3
"""Rows differ little from each other, so their differences are magnified by this."""
ILLEGAL = -1e4
LARGEST_BONUS = 50
"""The networks have seen none larger, and take any larger one for this."""

# Beyond this, a discard breaks up a meld that is worth more than any card.
_WIDEST_GAP = 10


class Decision(NamedTuple):
    cards: Ints
    """(ROWS,) in order of the deadwood that each leaves; `NO_CARD` past the last."""
    rows: Floats
    """(ROWS, ROW_FEATURES)"""
    context: Floats
    """(CONTEXT_FEATURES,)"""
    prior: Floats
    """(ROWS, 2): the logits of discarding and of knocking before the network adds its own."""


@allocating_helper
def new_decision() -> Decision:
    return Decision(
        np.empty(ROWS, np.int64),
        np.empty((ROWS, ROW_FEATURES), np.float32),
        np.empty(CONTEXT_FEATURES, np.float32),
        np.empty((ROWS, 2), np.float32),
    )


@helper
def offered(deal: Deal) -> int:
    return NO_CARD if deal.phase == DISCARD else int(deal.top)


@helper
def eleven(deal: Deal) -> int:
    return int(deal.hands[deal.turn] | (0 if deal.phase == DISCARD else 1 << deal.top))


@allocating_helper
def list_rows(deal: Deal, decision: Decision) -> int:
    """Fill in the cards and the prior. Gives how many moves there are to choose between."""
    cards, prior = decision.cards, decision.prior
    hand, offer = eleven(deal), offered(deal)
    keys, rest = np.empty(11, np.int64), hand
    for size in range(11):
        card = lowest(rest)
        rest &= rest - 1
        key, place = deadwood(hand ^ 1 << card) << 6 | card, size
        while place and keys[place - 1] > key:
            keys[place] = keys[place - 1]
            place -= 1
        keys[place] = key
    least = keys[0] >> 6
    melds = offer >= 0 and completers(deal.hands[deal.turn]) >> offer & 1
    # Nobody takes a high card on a hope, so the network is spared those decisions.
    no_use = offer >= 0 and not melds and value(offer) >= 7 and least > deal.limit

    rows = moves = 0
    room = ROWS - (offer >= 0)
    for place in range(11):
        card, left = keys[place] & 63, keys[place] >> 6
        if card != offer:
            if no_use or not room or left > least + _WIDEST_GAP:
                continue
            room -= 1
        may_knock = left <= deal.limit and (card != offer or deal.return_taken)
        score = -0.3 * (left - least) - 3.0 * (offer >= 0 and card != offer and not melds)
        cards[rows], prior[rows, 0], prior[rows, 1] = card, score, score if may_knock else ILLEGAL
        if left == 0 and may_knock:
            cards[0], prior[0, 0], prior[0, 1] = card, ILLEGAL, 0
            rows = moves = 1
            break
        rows, moves = rows + 1, moves + 1 + may_knock
    for row in range(rows, ROWS):
        cards[row], prior[row, 0], prior[row, 1] = NO_CARD, ILLEGAL, ILLEGAL
    return moves


@allocating_helper
def describe(deal: Deal, belief: ClueNet, decision: Decision) -> None:
    """Fill in the features for the rows that `list_rows` chose."""
    cards, rows, context, _ = decision
    hand = eleven(deal)
    chances = believe(belief, deal, hand)
    unseen, in_stock = DECK & ~(hand | deal.pile), np.empty(64, np.float32)
    for card in range(64):
        in_stock[card] = (unseen >> card & 1) * (1 - chances[HELD, card])
    stock = stock_of(in_stock)
    _describe_game(deal, chances, context[FIGURES:])
    for index in range(ROWS):
        row = rows[index]
        if cards[index] == NO_CARD:
            for feature in range(ROW_FEATURES):
                row[feature] = 0
            continue
        prospects(hand ^ 1 << cards[index], deal.limit, stock, chances, row)
        # The first row's figures go in the context, and every row tells how it differs from them.
        for figure in range(FIGURES):
            if index == 0:
                context[figure] = row[figure]
            row[figure] = SPREAD * (row[figure] - context[figure])
        _describe_throw(deal, hand, cards[index], chances, row[FIGURES:])


@helper
def _describe_throw(deal: Deal, hand: int, card: int, chances: Floats, out: Floats) -> None:
    bit, worth, offer = 1 << card, value(card), offered(deal)
    kept, mates, sides = hand ^ bit, ACES << (card & 15) ^ bit, (bit << 1 | bit >> 1) & DECK
    left, throws = loose(kept), np.float32(card != offer)
    out[0], out[1] = throws * worth / 8, throws * chances[WANTED, card] * 4
    out[2], out[3] = out[1] * worth / 8, throws * chances[FITS, card] * 4
    out[4], out[5] = throws * mass(chances[HELD], mates), throws * mass(chances[HELD], sides)
    out[6] = throws * (completers(deal.shown[1 - deal.turn]) >> card & 1)
    out[7] = throws * (deal.shown[deal.turn] >> card & 1)
    out[8], out[9] = throws * count(kept & mates) / 2, throws * count(kept & sides) / 2
    out[10], out[11] = 1 - throws, throws * min(card & 15, 12 - (card & 15), 3) / 3
    takes = throws * (offer >= 0)
    out[12], out[13] = takes * (left >> max(offer, 0) & 1), takes * value(max(offer, 0)) / 8
    out[14] = throws * chances[FINISHES, card] * 10
    out[15] = throws * mass(chances[LOOSE], mates | sides)
    # A discard makes the cards around it look safe to throw, which may bring an out.
    out[16] = throws * mass(chances[HELD], completers(kept) & mates) * 2
    out[17] = throws * mass(chances[HELD], completers(kept) & (sides | bit << 2 | bit >> 2)) * 2
    out[18] = out[19] = 0
    open_to = meld_extensions(kept ^ left) if total(left) <= deal.limit else 0
    while open_to:
        theirs = lowest(open_to)
        open_to &= open_to - 1
        out[18] += chances[LOOSE, theirs] * value(theirs) / 4
        out[19] += chances[LOOSE, theirs] * 2


@helper
def _bonus(points: int) -> float:
    return min(points, LARGEST_BONUS) / 25


@helper
def _describe_game(deal: Deal, chances: Floats, out: Floats) -> None:
    seat, other = deal.turn, 1 - deal.turn
    drawn, draws_left = deal.next - FIRST_STOCK_CARD, FIRST_CLOSED_CARD - deal.next
    their_deadwood = their_loose = 0.0
    for card in range(64):
        their_deadwood += chances[LOOSE, card] * value(card)
        their_loose += chances[LOOSE, card]
    out[0], out[1], out[2] = drawn / 15, min(drawn, 10) / 5, max(0, 7 - draws_left) / 4
    out[3], out[4] = draws_left <= 1, draws_left == 0
    out[5], out[6], out[7] = their_deadwood / 25, min(their_deadwood, 20) / 10, their_loose / 4
    out[8], out[9] = count(deal.shown[other]) / 2, count(deal.shown[seat]) / 2
    for age in range(3):
        card = deal.recent[other, age]
        out[10 + age] = value(card) / 8 if card >= 0 else 1.25
    out[13], out[14], out[15] = deal.limit / 8, deal.limit == 0, deal.debit
    out[16], out[17] = _bonus(deal.knock_bonus), _bonus(deal.gin_bonus)
    out[18], out[19] = _bonus(deal.undercut_bonus), deal.last_offer
    out[20], out[21], out[22] = deal.phase == OPENING, deal.phase != DISCARD, min(deal.dry, 6) / 3
    out[23], out[24] = total(deal.shown[other]) / 20, mass(chances[FINISHES], eleven(deal))
