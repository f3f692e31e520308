"""A deal as one NumPy record that is changed in place. Moves are not checked here."""

from typing import Any, TypeAlias

import numpy as np

from .chance import below
from .jit import Ints, helper
from .showdown import default_layout, settle

OPENING, FIRST_DRAW, PICK_UP, DISCARD, LAST_OFFER, OVER = range(6)
NO_CARD = -1
FIRST_STOCK_CARD = 21
FIRST_CLOSED_CARD = 50
MOST_DRY_TURNS = 30

DEAL = np.dtype(
    [
        # The rules, as they come out under this deal's upcard. A limit below 0 awaits the upcard.
        ("limit", np.int64),
        ("debit", np.int64),
        ("aside_points", np.int64),
        ("knock_bonus", np.int64),
        ("gin_bonus", np.int64),
        ("undercut_bonus", np.int64),
        ("spades_double", np.int64),
        ("factor", np.int64),
        ("return_taken", np.int64),
        ("last_offer", np.int64),
        # What both seats know. Pairs are by seat.
        ("dealer", np.int64),
        ("turn", np.int64),
        ("phase", np.int64),
        ("next", np.int64),  # The place in the deck of the next draw.
        ("dry", np.int64),  # Turns in a row without a draw.
        ("pile", np.int64),
        ("top", np.int64),
        ("taken", np.int64),  # The card just taken, until the discard.
        ("shown", np.int64, 2),  # Taken from the pile and still held.
        ("thrown", np.int64, 2),
        ("refused", np.int64, 2),
        ("recent", np.int64, (2, 3)),  # The last discards, the latest first.
        ("points", np.int64, 2),
        # What they do not.
        ("hands", np.int64, 2),
        ("deck", np.int8, 52),
    ],
    align=True,
)
Deal: TypeAlias = Any
"""One record of `DEAL`."""


@helper
def shuffle(deal: Deal, chance: Ints) -> None:
    for place in range(52):
        other = below(chance, place + 1)
        deal.deck[place] = deal.deck[other]
        deal.deck[other] = place // 13 * 16 + place % 13


@helper
def start(deal: Deal) -> None:
    """Deal the deck out, in a record that has its rules and its dealer and is otherwise blank."""
    deal.turn = 1 - deal.dealer
    for place in range(20):
        deal.hands[deal.turn ^ place & 1] |= 1 << int(deal.deck[place])
    deal.top = deal.deck[20]
    deal.pile = 1 << deal.top
    deal.next = FIRST_STOCK_CARD
    rank = deal.top & 15
    if deal.limit < 0:
        deal.limit = min(rank + 1, 10) if rank else 0
    deal.factor = 2 if deal.spades_double and deal.top >> 4 == 3 else 1


@helper
def take(deal: Deal) -> None:
    bit = 1 << deal.top
    deal.hands[deal.turn] |= bit
    deal.shown[deal.turn] |= bit
    deal.pile ^= bit
    deal.taken = deal.top
    deal.dry += 1
    deal.phase = DISCARD


@helper
def leave(deal: Deal) -> None:
    """Do not take the top card: draw, or pass where there is no drawing."""
    deal.refused[deal.turn] |= 1 << deal.top
    if deal.phase == LAST_OFFER:
        deal.phase = OVER
    elif deal.phase == OPENING:
        deal.phase = FIRST_DRAW if deal.turn == deal.dealer else OPENING
        deal.turn ^= 1
    else:
        deal.hands[deal.turn] |= 1 << int(deal.deck[deal.next])
        deal.next += 1
        deal.dry = 0
        deal.phase = DISCARD


@helper
def _throw(deal: Deal, card: int) -> None:
    seat, bit = deal.turn, 1 << card
    deal.hands[seat] &= ~bit
    deal.shown[seat] &= ~bit
    deal.thrown[seat] |= bit
    deal.pile |= bit
    deal.top, deal.taken = card, NO_CARD
    deal.recent[seat, 2] = deal.recent[seat, 1]
    deal.recent[seat, 1] = deal.recent[seat, 0]
    deal.recent[seat, 0] = card


@helper
def discard(deal: Deal, card: int) -> None:
    _throw(deal, card)
    closed = deal.next == FIRST_CLOSED_CARD
    if deal.dry == MOST_DRY_TURNS or (closed and (deal.dry or not deal.last_offer)):
        deal.phase = OVER
    else:
        deal.phase = LAST_OFFER if closed else PICK_UP
        deal.turn ^= 1


@helper
def knock(deal: Deal, card: int) -> None:
    """Knock with the default layout."""
    _throw(deal, card)
    sets, runs = default_layout(deal.hands[deal.turn])
    lay_down(deal, sets, runs)


@helper
def lay_down(deal: Deal, sets: int, runs: int) -> None:
    """Score the deal with this layout of the knocker's."""
    seat = deal.turn
    won, lost = settle(deal, deal.hands[seat], sets, runs, deal.hands[1 - seat])
    deal.points[seat], deal.points[1 - seat] = won, lost
    deal.phase = OVER
