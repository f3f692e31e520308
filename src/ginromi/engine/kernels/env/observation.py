"""Writes what a seat may know of a deal in the layout of `encoding.py`."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...position import DISCARD, FIRST_DRAW, OVER, Position
from ..jit import helper
from ..primitives import Floats, lowest
from ..rules.deal import may_knock
from ..rules.hands import deadwood
from .actions import act, decline_action, discardable, index_of
from .encoding import DRAW, FIRST_DISCARD, FIRST_KNOCK, OWN_DRAW, TAKE, Plane, Scalar

History: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.int8]


@helper
def act_and_record(deal: Position, action: int, histories: History, length: int) -> None:
    """Play the action, and add it to each seat's history as that seat sees it."""
    histories[0, length] = histories[1, length] = 1 + action
    if action == DRAW:
        histories[deal.turn, length] = OWN_DRAW + index_of(int(deal.deck[deal.next]))
    act(deal, action)


@helper
def _mark(out: Floats, plane: int, cards: int) -> None:
    while cards:
        out[52 * plane + index_of(lowest(cards))] = 1
        cards &= cards - 1


@helper
def describe(deal: Position, seat: int, out: Floats, mask: Mask) -> None:
    """Fill in the planes, the scalars and the action mask, which must all be zeros."""
    hand, other, top = deal.hands[seat], 1 - seat, 1 << deal.top & deal.pile
    _mark(out, Plane.HAND, hand)
    _mark(out, Plane.TOP, top)
    _mark(out, Plane.PILE, deal.pile)
    _mark(out, Plane.UPCARD, 1 << int(deal.deck[20]))
    _mark(out, Plane.MY_TAKES, deal.known[seat])
    _mark(out, Plane.THEIR_TAKES, deal.known[other])
    _mark(out, Plane.THEIR_DISCARDS, deal.thrown[other])
    _mark(out, Plane.THEIR_REFUSALS, deal.refused[other])
    out[Scalar.I_DEALT], out[Scalar.STOCK_COUNT] = deal.dealer == seat, 52 - deal.next
    out[Scalar.KNOCK_LIMIT], out[Scalar.DOUBLED] = deal.limit, deal.factor - 1
    out[Scalar.DEADWOOD] = deadwood(hand)
    if deal.phase == OVER:
        return
    out[Scalar.OPENING + deal.phase] = 1
    if deal.turn != seat:
        return
    out[Scalar.MY_TURN] = 1
    free = discardable(deal) if deal.phase == DISCARD else 0
    if not free:
        mask[TAKE], mask[decline_action(deal)] = deal.phase != FIRST_DRAW, 1
    rest = eleven = hand if free else 0 if deal.phase == FIRST_DRAW else hand | top
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        index, left = index_of(card), deadwood(eleven ^ 1 << card)
        out[52 * Plane.DEADWOOD_AFTER + index] = left
        if free >> card & 1:
            mask[FIRST_DISCARD + index], mask[FIRST_KNOCK + index] = 1, may_knock(deal, left)
