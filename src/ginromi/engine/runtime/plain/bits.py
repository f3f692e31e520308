"""Counts the bits of an integer that is not negative."""

from collections.abc import Callable
from functools import partial

# Unlike the method itself, a partial can carry the attribute that leads Numba to its twin.
count: Callable[[int], int] = partial(int.bit_count)


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def leading_zeros(bits: int) -> int:
    return 64 - bits.bit_length()
