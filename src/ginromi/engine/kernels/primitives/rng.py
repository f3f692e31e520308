"""Draws random numbers by SplitMix64, whose state is one integer that the caller owns."""

import numpy as np

from ..jit import helper
from .arrays import Ints

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@helper
def mixed(number: int) -> int:
    """Scramble the bits of a number, so that each depends on all of them."""
    bits = np.uint64(number)
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@helper
def uniform(state: Ints) -> float:
    """Return a random float that is at least 0 and less than 1."""
    state[0] = np.int64(np.uint64(state[0]) + _STEP)
    return float(np.uint64(mixed(state[0])) >> np.uint64(11)) / 2.0**53


@helper
def below(state: Ints, bound: int) -> int:
    """Return a random integer that is at least 0 and less than `bound`."""
    return int(uniform(state) * bound)
