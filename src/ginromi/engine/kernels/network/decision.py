"""Describes a decision to the network, with one row for each card that might be discarded.

When the top discard is on offer, the hand is treated as if it had been taken, and the row for
discarding that card stands for not taking it. Only the mover's hand and the public fields of the
position are read.
"""

from typing import NamedTuple

from numpy import float32

from ...network.features import (
    CONTEXT_FEATURES,
    FINISHES,
    FIRST_EXPOSURE,
    FIRST_OF_THE_MATCH,
    FITS,
    GIN,
    HAND_FEATURES,
    HELD,
    ILLEGAL,
    KNOCK,
    LARGEST_BONUS,
    LOOSE,
    ROW_FEATURES,
    ROWS,
    WANTED,
    Discard,
    Exposure,
    Game,
)
from ...position import DISCARD, FIRST_CLOSED_CARD, FIRST_STOCK_CARD, NO_CARD, OPENING, Position
from ..jit import allocating_helper, helper
from ..primitives import Floats, Ints, count, float_rows, floats, ints, members
from ..primitives import masked_sum as mass
from ..rules.deal import eleven_cards, may_knock
from ..rules.hands import ACES, DECK, completers, deadwood, loose, meld_extensions, total, value
from .belief import predict
from .hand_features import hand_features, stock_of
from .sparse_net import SparseNet
from .stakes import is_for_the_match, match_features, stake_at

SPREAD = 3
"""Rows differ little from each other, so their differences are magnified by this."""

# Beyond this, a discard breaks up a meld that is worth more than any card.
_WIDEST_GAP = 10
_PRUNED_ROWS = 8


class Decision(NamedTuple):
    cards: Ints
    """This is each row's card, sorted by the deadwood that it leaves. `NO_CARD` pads the rest."""
    rows: Floats
    context: Floats
    prior: Floats
    """Each row has a logit for discarding and one for knocking, which the network adds to."""


@allocating_helper
def new_decision() -> Decision:
    rows, prior = float_rows(ROWS, ROW_FEATURES), float_rows(ROWS, 2)
    return Decision(ints(ROWS), rows, floats(CONTEXT_FEATURES), prior)


@helper
def _offered(deal: Position) -> int:
    return NO_CARD if deal.phase == DISCARD else int(deal.top)


@allocating_helper
def list_rows(deal: Position, decision: Decision, pruned: bool) -> int:
    """Fill in the decision's cards and prior logits, and return how many moves there are.

    `pruned` leaves out moves that are seldom right: the three discards that leave the most
    deadwood, and taking a card worth 7 or more that neither melds nor allows a knock. That saves a
    third of the decisions, and costs about 0.3 points a deal.
    """
    hand, offer = eleven_cards(deal), _offered(deal)
    keys = ints(11)
    for size, card in enumerate(members(hand)):
        key, place = deadwood(hand ^ 1 << card) << 6 | card, size
        while place and keys[place - 1] > key:
            keys[place] = keys[place - 1]
            place -= 1
        keys[place] = key
    least = keys[0] >> 6
    melds = offer >= 0 and completers(deal.hands[deal.turn]) >> offer & 1
    no_use = pruned and offer >= 0 and not melds and value(offer) >= 7 and least > deal.limit

    rows = moves = 0
    room = (_PRUNED_ROWS if pruned else ROWS) - (offer >= 0)
    for place in range(11):
        card, left = keys[place] & 63, keys[place] >> 6
        if card != offer:
            if no_use or not room or left > least + _WIDEST_GAP:
                continue
            room -= 1
        knocks = may_knock(deal, left) and (card != offer or deal.return_taken)
        score = -0.3 * (left - least) - 3.0 * (offer >= 0 and card != offer and not melds)
        _set_row(decision, rows, card, score, score if knocks else ILLEGAL)
        if left == 0 and knocks:
            _set_row(decision, 0, card, ILLEGAL, 0.0)
            rows = moves = 1
            break
        rows, moves = rows + 1, moves + 1 + knocks
    for row in range(rows, ROWS):
        _set_row(decision, row, NO_CARD, ILLEGAL, ILLEGAL)
    return moves


@helper
def _set_row(decision: Decision, row: int, card: int, discarding: float, knocking: float) -> None:
    decision.cards[row], decision.prior[row][0], decision.prior[row][1] = card, discarding, knocking


@allocating_helper
def describe(deal: Position, net: SparseNet, decision: Decision) -> None:
    """Fill in the features for the rows that `list_rows` chose."""
    cards, rows, context, _ = decision
    hand = eleven_cards(deal)
    belief = predict(net, deal)
    unseen, in_stock = DECK & ~(hand | deal.pile), floats(64)
    held = belief[HELD]
    for card in members(unseen):
        in_stock[card] = 1 - held[card]
    stock = stock_of(in_stock, unseen)
    their_deadwood = _game_features(deal, belief, context[HAND_FEATURES:])
    match_features(deal, context[FIRST_OF_THE_MATCH:])
    for index in range(ROWS):
        row = rows[index]
        if cards[index] == NO_CARD:
            for feature in range(ROW_FEATURES):
                row[feature] = 0
            continue
        hand_features(hand ^ 1 << cards[index], deal.limit, stock, belief, row)
        # The first row's hand goes in the context, and every row tells how it differs from them.
        if index == 0:
            for feature in range(HAND_FEATURES):
                context[feature] = row[feature]
        for feature in range(HAND_FEATURES):
            row[feature] = SPREAD * (row[feature] - context[feature])
        _discard_features(deal, hand, cards[index], belief, row[HAND_FEATURES:])
        _exposure(deal, hand ^ 1 << cards[index], their_deadwood, row[FIRST_EXPOSURE:])


@helper
def _exposure(deal: Position, kept: int, their_deadwood: float, out: Floats) -> None:
    for feature in range(len(out)):
        out[feature] = 0
    if not is_for_the_match(deal):
        return
    seat, other, left = deal.turn, 1 - deal.turn, deadwood(kept)
    out[Exposure.THEIR_KNOCK] = 2 * stake_at(deal, other, KNOCK, left - deal.limit / 2)
    out[Exposure.THEIR_GIN] = 2 * stake_at(deal, other, GIN, float(left))
    if may_knock(deal, left):
        out[Exposure.NARROW_KNOCK] = 2 * stake_at(deal, seat, KNOCK, their_deadwood / 2 - left)
        out[Exposure.WIDE_KNOCK] = 2 * stake_at(deal, seat, KNOCK, their_deadwood - left)


@helper
def _discard_features(deal: Position, hand: int, card: int, belief: Floats, out: Floats) -> None:
    bit, worth, offer = 1 << card, value(card), _offered(deal)
    kept, rank, sides = hand ^ bit, ACES << (card & 15) ^ bit, (bit << 1 | bit >> 1) & DECK
    left, throws = loose(kept), float32(card != offer)
    takes = throws * (offer >= 0)
    out[Discard.VALUE] = throws * worth / 8
    out[Discard.WANTED] = throws * belief[WANTED][card] * 4
    out[Discard.WANTED_VALUE] = out[Discard.WANTED] * worth / 8
    out[Discard.FITS] = throws * belief[FITS][card] * 4
    out[Discard.RANK_HELD] = throws * mass(belief[HELD], rank)
    out[Discard.SIDES_HELD] = throws * mass(belief[HELD], sides)
    out[Discard.MELDS_KNOWN] = throws * (completers(deal.known[1 - deal.turn]) >> card & 1)
    out[Discard.WAS_TAKEN] = throws * (deal.known[deal.turn] >> card & 1)
    out[Discard.RANK_KEPT] = throws * count(kept & rank) / 2
    out[Discard.SIDES_KEPT] = throws * count(kept & sides) / 2
    out[Discard.DECLINES] = 1 - throws
    out[Discard.MIDDLE_RANK] = throws * min(card & 15, 12 - (card & 15), 3) / 3
    out[Discard.TAKEN_LOOSE] = takes * (left >> max(offer, 0) & 1)
    out[Discard.TAKEN_VALUE] = takes * value(max(offer, 0)) / 8
    out[Discard.FINISHES] = throws * belief[FINISHES][card] * 10
    out[Discard.NEAR_LOOSE] = throws * mass(belief[LOOSE], rank | sides)
    # A discard makes the cards around it look safe to throw, which may bring an out.
    outs = completers(kept)
    out[Discard.SET_BAIT] = throws * mass(belief[HELD], outs & rank) * 2
    out[Discard.RUN_BAIT] = throws * mass(belief[HELD], outs & (sides | bit << 2 | bit >> 2)) * 2
    out[Discard.LAY_OFF_VALUE] = out[Discard.LAY_OFFS] = 0
    open_to = meld_extensions(kept ^ left) if total(left) <= deal.limit else 0
    for theirs in members(open_to):
        out[Discard.LAY_OFF_VALUE] += belief[LOOSE][theirs] * value(theirs) / 4
        out[Discard.LAY_OFFS] += belief[LOOSE][theirs] * 2


@helper
def _bonus(points: int) -> float:
    return min(points, LARGEST_BONUS) / 25


@helper
def _game_features(deal: Position, belief: Floats, out: Floats) -> float:
    """Write the `Game` features, and return the deadwood that the opponent is believed to have."""
    seat, other = deal.turn, 1 - deal.turn
    drawn, draws_left = deal.next - FIRST_STOCK_CARD, FIRST_CLOSED_CARD - deal.next
    their_deadwood = their_loose = 0.0
    chances = belief[LOOSE]
    for card in members(DECK & ~(eleven_cards(deal) | deal.pile)):
        their_deadwood += chances[card] * value(card)
        their_loose += chances[card]
    out[Game.DRAWS] = drawn / 15
    out[Game.CAPPED_DRAWS] = min(drawn, 10) / 5
    out[Game.LATENESS] = max(0, 7 - draws_left) / 4
    out[Game.LAST_DRAW] = draws_left <= 1
    out[Game.STOCK_CLOSED] = draws_left == 0
    out[Game.THEIR_DEADWOOD] = their_deadwood / 25
    out[Game.THEIR_CAPPED_DEADWOOD] = min(their_deadwood, 20) / 10
    out[Game.THEIR_LOOSE] = their_loose / 4
    out[Game.THEIR_TAKES] = count(deal.known[other]) / 2
    out[Game.MY_TAKES] = count(deal.known[seat]) / 2
    for age in range(3):
        card = deal.recent[other][age]
        out[Game.LAST_DISCARD + age] = value(card) / 8 if card >= 0 else 1.25
    out[Game.LIMIT] = deal.limit / 8
    out[Game.GIN_ONLY] = deal.limit == 0
    out[Game.DEBIT] = deal.debit
    out[Game.KNOCK_BONUS] = _bonus(deal.knock_bonus)
    out[Game.GIN_BONUS] = _bonus(deal.gin_bonus)
    out[Game.UNDERCUT_BONUS] = _bonus(deal.undercut_bonus)
    out[Game.LAST_OFFER] = deal.last_offer
    out[Game.OPENING] = deal.phase == OPENING
    out[Game.ON_OFFER] = deal.phase != DISCARD
    out[Game.STALLED] = min(deal.stalled, 6) / 3
    out[Game.KNOWN_VALUE] = total(deal.known[other]) / 20
    out[Game.FINISHERS_HELD] = mass(belief[FINISHES], eleven_cards(deal))
    return their_deadwood
