"""Names and makes the kernels' arrays."""

from typing import Any, TypeAlias

import numpy as np

from ..jit import allocating_helper

Floats: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[np.float32]]
Ints: TypeAlias = np.ndarray[tuple[Any, ...], np.dtype[np.int64]]


@allocating_helper
def floats(size: int) -> Floats:
    return np.zeros(size, np.float32)


@allocating_helper
def float_rows(height: int, width: int) -> Floats:
    return np.zeros((height, width), np.float32)


@allocating_helper
def ints(size: int) -> Ints:
    """Make a vector, which holds anything until it is written."""
    return np.empty(size, np.int64)


@allocating_helper
def sparse_inputs(height: int, slots: int) -> Ints:
    """Make room for the inputs of a sparse layer. Each is `slots` row numbers."""
    return np.empty((height, slots), np.int64)
