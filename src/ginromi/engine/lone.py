"""One deal, stepped from Python. Plain arrays keep the cost of each call low."""

from typing import Any

from .actions import is_legal
from .chance import below
from .deal import OVER, shuffle, start
from .jit import Floats, Ints, kernel
from .observation import History, Mask, act_and_note, describe

ILLEGAL, ENDED = -1, 2


@kernel
def deal_out(deals: Any, dice: Ints, dealer: int) -> int:
    """Deal the one blank deal in `deals`. A dealer of -1 is drawn by lot; it gives the dealer."""
    deal = deals[0]
    deal.dealer = below(dice, 2) if dealer < 0 else dealer
    shuffle(deal, dice)
    start(deal)
    return int(deal.dealer)


@kernel
def play(deals: Any, action: int, histories: History, length: int) -> int:
    """Gives the seat to move, `ENDED`, or `ILLEGAL` if nothing has changed."""
    if not is_legal(deals[0], action):
        return ILLEGAL
    act_and_note(deals[0], action, histories, length)
    return ENDED if deals[0].phase == OVER else int(deals[0].turn)


@kernel
def observe(deals: Any, seat: int, out: Floats, mask: Mask) -> None:
    describe(deals[0], seat, out, mask)
