"""What a seat may know of a deal, as the numbers of `encoding.py`."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .actions import act, discardable, index_of, leaving
from .deal import DISCARD, FIRST_DRAW, OVER, Deal
from .encoding import DRAW, FIRST_DISCARD, FIRST_KNOCK, FIRST_NUMBER, OWN_DRAW, TAKE
from .hands import deadwood
from .jit import Floats, helper, lowest

History: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.int8]


@helper
def act_and_note(deal: Deal, action: int, histories: History, length: int) -> None:
    """`histories` is (seats, LONGEST_HISTORY), as each seat saw it."""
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
def describe(deal: Deal, seat: int, out: Floats, mask: Mask) -> None:
    """In the order of `PLANES` and `OF_THE_DEAL`, into zeros."""
    hand, other, top = deal.hands[seat], 1 - seat, 1 << deal.top & deal.pile
    _mark(out, 0, hand)
    _mark(out, 2, top)
    _mark(out, 3, deal.pile)
    _mark(out, 4, 1 << int(deal.deck[20]))
    _mark(out, 5, deal.shown[seat])
    _mark(out, 6, deal.shown[other])
    _mark(out, 7, deal.thrown[other])
    _mark(out, 8, deal.refused[other])
    numbers = out[FIRST_NUMBER:]
    numbers[1], numbers[7], numbers[8] = deal.dealer == seat, 52 - deal.next, deal.limit
    numbers[9], numbers[10] = deal.factor - 1, deadwood(hand)
    if deal.phase == OVER:
        return
    numbers[2 + deal.phase] = 1
    if deal.turn != seat:
        return
    numbers[0] = 1
    free = discardable(deal) if deal.phase == DISCARD else 0
    if not free:
        mask[TAKE], mask[leaving(deal)] = deal.phase != FIRST_DRAW, 1
    rest = eleven = hand if free else 0 if deal.phase == FIRST_DRAW else hand | top
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        index, left = index_of(card), deadwood(eleven ^ 1 << card)
        out[52 + index] = left
        if free >> card & 1:
            mask[FIRST_DISCARD + index], mask[FIRST_KNOCK + index] = 1, left <= deal.limit
