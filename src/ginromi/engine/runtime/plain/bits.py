"""Counts and lists the bits of an integer that is not negative."""

from collections.abc import Callable
from functools import lru_cache, partial

# Unlike the method itself, a partial can carry the attribute that leads Numba to its twin.
count: Callable[[int], int] = partial(int.bit_count)


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


@lru_cache(8192)
def members(bits: int) -> tuple[int, ...]:
    """List the places of the bits that are set, the lowest first."""
    found = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return tuple(found)


def leading_zeros(bits: int) -> int:
    return 64 - bits.bit_length()
