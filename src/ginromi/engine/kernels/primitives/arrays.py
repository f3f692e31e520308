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
    """Make an uninitialised array of integers."""
    return np.empty(size, np.int64)


@allocating_helper
def sparse_inputs(height: int, slots: int) -> Ints:
    """Make an array for `height` inputs of a sparse layer, with `slots` feature indices each."""
    return np.empty((height, slots), np.int64)
