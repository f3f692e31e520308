"""Runs the engine's one source in two ways: compiled by Numba, or as plain Python and NumPy.

The engine calls the primitives in `plain/`. When it is compiled, their twins of the same name in
`compiled/` take their place. No other folder imports Numba or llvmlite.
"""

from .arrays import Floats, Ints
from .jit import allocating_helper, helper, kernel, kernel_with_fallback, pure_helper, remembered_by
from .plain.bits import count, leading_zeros, lowest, members
from .plain.layers import (
    dense_layer,
    dot,
    masked_sum,
    put_input,
    sigmoid,
    sigmoids,
    sparse_logits,
    sum_rows,
    unpack,
)
from .plain.rng import uniform
from .plain.storage import float32, float_rows, floats, ints, record_key, sparse_inputs

__all__ = [
    "Floats",
    "Ints",
    "allocating_helper",
    "below",
    "count",
    "dense_layer",
    "dot",
    "float32",
    "float_rows",
    "floats",
    "helper",
    "ints",
    "kernel",
    "kernel_with_fallback",
    "leading_zeros",
    "lowest",
    "masked_sum",
    "members",
    "pure_helper",
    "put_input",
    "record_key",
    "remembered_by",
    "sigmoid",
    "sigmoids",
    "sparse_inputs",
    "sparse_logits",
    "sum_rows",
    "uniform",
    "unpack",
]


@helper
def below(state: Ints, bound: int) -> int:
    """Return the next random whole number from 0 up to `bound`."""
    return int(uniform(state) * bound)
