"""Draws random numbers in unsigned 64-bit arithmetic."""

import numpy as np

from ..arrays import Ints
from ..jit import helper
from ..plain.rng import FIRST, SECOND, STEP

_STEP, _FIRST, _SECOND = np.uint64(STEP), np.uint64(FIRST), np.uint64(SECOND)


@helper
def uniform(state: Ints) -> float:
    mixed = np.uint64(state[0]) + _STEP
    state[0] = np.int64(mixed)
    mixed = (mixed ^ mixed >> np.uint64(30)) * _FIRST
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND
    return float((mixed ^ mixed >> np.uint64(31)) >> np.uint64(11)) / 2.0**53
