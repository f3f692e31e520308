"""Makes real arrays."""

import numpy as np

from ..arrays import Floats, Ints
from ..jit import allocating_helper

float32 = np.float32


@allocating_helper
def floats(size: int) -> Floats:
    return np.zeros(size, np.float32)


@allocating_helper
def float_rows(height: int, width: int) -> Floats:
    return np.zeros((height, width), np.float32)


@allocating_helper
def ints(size: int) -> Ints:
    return np.empty(size, np.int64)


@allocating_helper
def sparse_inputs(height: int, slots: int) -> Ints:
    return np.empty((height, slots), np.int64)
