"""A position is a deal's whole state, laid out in memory as the kernels read and change it."""

from collections.abc import MutableSequence, Sequence
from ctypes import Structure, c_double, c_float, c_int8, c_int64
from typing import Annotated, NamedTuple

OPENING, FIRST_DRAW, PICK_UP, DISCARD, LAST_OFFER, OVER = range(6)
NO_CARD = NOBODY = -1
FIRST_STOCK_CARD = 21
FIRST_CLOSED_CARD = 50
STAKES = 11
"""The number of stakes for each seat; see `kernels/network/stakes.py`.

A stake tells the network what one typical way of winning the deal is worth for the match.
"""

_BySeat = Annotated[MutableSequence[int], c_int64 * 2]
_Double = Annotated[float, c_double]


class Position(Structure):
    """Holds a deal, its rules and the match score.

    A card is `16 * suit + rank`, and a set of cards is a mask of those bits.
    """

    # The rules, as they come out under this deal's upcard. A limit below 0 awaits the upcard.
    limit: int
    debit: int
    aside_points: int
    knock_bonus: int
    gin_bonus: int
    big_gin_bonus: int  # Below 0 if the rules have no big gin.
    undercut_bonus: int
    spades_double: int
    factor: int  # 2 if the points are doubled, or else 1.
    return_taken: int
    last_offer: int
    # The match. With neither a target nor deals left, the deal is played for points.
    usual_limit: int  # The limit before the upcard.
    ace_limit: int
    loser_deals: int
    winner_deals: int
    target: int
    deals_left: int  # With this one.
    totals: _BySeat
    # `weigh_stakes` fills in the next four; see `kernels/network/stakes.py`.
    win_chance: _Double  # Seat 0's chance of winning the match, before this deal.
    points_per_chance: _Double  # Turns a change in that chance into points. 0 outside a match.
    largest_worth: _Double  # No outcome is worth more points than this.
    stakes: Annotated[MutableSequence[float], c_float * (2 * STAKES)]
    # What both seats know.
    dealer: int
    turn: int
    phase: int
    next: int  # The place in the deck of the next draw.
    stalled: int  # Turns in a row without a draw.
    pile: int  # The set of discards.
    top: int  # The last card discarded.
    taken: int  # The card just taken, until the discard.
    known: _BySeat  # Taken from the pile and still held.
    thrown: _BySeat  # Discarded at any time.
    refused: _BySeat  # Offered, and not taken.
    recent: Annotated[Sequence[MutableSequence[int]], c_int64 * 3 * 2]  # Discards, latest first.
    points: _BySeat
    winner: int
    # What they do not.
    hands: _BySeat
    deck: Annotated[MutableSequence[int], c_int8 * 52]


Position._fields_ = [
    (name, getattr(kind, "__metadata__", [c_int64])[0])
    for name, kind in Position.__annotations__.items()
]


class Turn(NamedTuple):
    """Holds a turn's discard or knock, as the kernels take it.

    Any card on offer is taken first. If `card` is that card, it is left on the pile instead.
    """

    card: int
    knocks: int = 0
    returns: int = 0
    """It is 1 if the card on offer is taken and then discarded again, not left on the pile."""
    sets: int = 0
    runs: int = 0
    """A knock lays down `sets` and `runs`, or with neither the default layout."""
