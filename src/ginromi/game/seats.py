"""Defines the two seats, 0 and 1."""

from typing import TypeVar

from .errors import GinromiError, quote

SEATS = (0, 1)

_T = TypeVar("_T")


def check_seat(seat: int) -> int:
    if seat not in SEATS:
        raise GinromiError("not_a_seat", 'a seat is 0 or 1, not "{seat}"', seat=quote(repr(seat)))
    return int(seat)


def by_seat(seat: int, theirs: _T, others: _T) -> tuple[_T, _T]:
    """Make a pair indexed by seat, with the first value at `seat` and the second at the other."""
    return (others, theirs) if seat else (theirs, others)
