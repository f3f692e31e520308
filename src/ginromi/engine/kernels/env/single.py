"""Steps one deal from Python. Its kernels take plain arrays, which keeps each call cheap."""

import numpy as np

from ginromi.game.cards import Cards
from ginromi.game.masks import cards_of
from ginromi.game.rules import Rules

from ...convert import CARD
from ...position import OVER
from ..blanks import blank_deals
from ..jit import kernel
from ..positions import Positions
from ..primitives import Floats, Ints, below
from ..rules.deal import shuffle, start
from .actions import is_legal
from .encoding import ACTIONS, LONGEST_HISTORY
from .observation import History, Mask, act_and_record, describe


class SingleDeal:
    def __init__(self, rules: Rules, dealer: int | None, rng: Ints) -> None:
        """Shuffle and deal, and pick the dealer at random if it is `None`.

        `rng` is an array of one integer, the random generator's state, and is updated in place.
        """
        self._deals, self._histories = (
            blank_deals([rules]),
            np.zeros((2, LONGEST_HISTORY), np.uint8),
        )
        self.dealer = _deal_out(self._deals, rng, -1 if dealer is None else dealer)
        self.turn, self.over = 1 - self.dealer, False
        self.actions: list[int] = []

    def play(self, action: int) -> bool:
        """Play the action if it is legal, and tell whether it was."""
        legal, self.turn, self.over = _play(self._deals, action, self._histories, len(self.actions))
        if legal:
            self.actions.append(action)
        return legal

    def abandon(self) -> None:
        self._deals[0].phase, self.over = OVER, True

    def observe(self, seat: int, out: Floats) -> tuple[History, Mask]:
        """Write the seat's observation into `out`, and return its history and action mask.

        `out` must be all zeros.
        """
        mask = np.zeros(ACTIONS, np.int8)
        _observe(self._deals, seat, out, mask)
        return self._histories[seat].copy(), mask

    def deck(self) -> Cards:
        return Cards(CARD[number] for number in bytes(self._deals[0].deck))

    def hand(self, seat: int) -> Cards:
        return cards_of(int(self._deals[0].hands[seat]))


@kernel
def _deal_out(deals: Positions, rng: Ints, dealer: int) -> int:
    deal = deals[0]
    deal.dealer = below(rng, 2) if dealer < 0 else dealer
    shuffle(deal, rng)
    start(deal)
    return deal.dealer


@kernel
def _play(deals: Positions, action: int, histories: History, length: int) -> tuple[bool, int, bool]:
    legal = is_legal(deals[0], action)
    if legal:
        act_and_record(deals[0], action, histories, length)
    return legal, deals[0].turn, deals[0].phase == OVER


@kernel
def _observe(deals: Positions, seat: int, out: Floats, mask: Mask) -> None:
    describe(deals[0], seat, out, mask)
