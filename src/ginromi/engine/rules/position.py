"""A position is a deal's whole state, in one NumPy record that compiled code changes in place."""

from collections.abc import MutableSequence
from typing import Annotated, Any, Literal, Protocol, overload

import numpy as np

from ..runtime import Ints

OPENING, FIRST_DRAW, PICK_UP, DISCARD, LAST_OFFER, OVER = range(6)
NO_CARD = NOBODY = -1
FIRST_STOCK_CARD = 21
FIRST_CLOSED_CARD = 50
STAKES = 11
"""Each seat has a stake for this many typical ways to win the deal."""

_BySeat = Annotated[MutableSequence[int], np.int64, 2]


class Position(Protocol):
    """A card is `16 * suit + rank`, and a set of cards is a mask of those bits.

    The record's bytes seed the coach, so a new field changes its verdicts.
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
    loser_deals: int
    target: int
    deals_left: int  # With this one.
    totals: _BySeat
    exchange: Annotated[MutableSequence[float], np.float64, 3]  # See `network/stakes.py`.
    stakes: Annotated[MutableSequence[float], np.float32, 2 * STAKES]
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
    recent: Annotated[Ints, np.int64, (2, 3)]  # Each seat's last discards, the latest first.
    points: _BySeat
    winner: int
    # What they do not.
    hands: _BySeat
    deck: Annotated[MutableSequence[int], np.int8, 52]


_FIELDS = [
    (name, *getattr(kind, "__metadata__", [np.int64]))
    for name, kind in Position.__annotations__.items()
]
POSITION = np.dtype((np.record, np.dtype(_FIELDS, align=True)))


class Positions(Protocol):
    """A kernel takes its positions as an array, even when there is only one."""

    @overload
    def __getitem__(self, index: int, /) -> Position: ...
    @overload
    def __getitem__(
        self, column: Literal["factor", "turn", "phase", "points", "hands", "deck"], /
    ) -> Ints: ...
    def __setitem__(self, index: int, position: Position, /) -> None: ...
    def __len__(self) -> int: ...
    def copy(self) -> "Positions": ...
    def repeat(self, times: int, /) -> "Positions": ...
    def tobytes(self) -> bytes: ...
    @property
    def dtype(self) -> np.dtype[Any]: ...
