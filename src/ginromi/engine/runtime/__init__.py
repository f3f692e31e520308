"""Runs the engine's one source in two ways: compiled by Numba, or as plain Python and NumPy.

The engine calls the primitives in `plain/`. When it is compiled, their twins of the same name in
`compiled/` take their place. No other folder imports Numba or llvmlite.
"""

from .arrays import Floats, Ints
from .jit import allocating_helper, helper, kernel, kernel_with_fallback, pure_helper
from .plain.bits import count, leading_zeros, lowest
from .plain.layers import dense_layer, dot, masked_sum, put_input, sigmoid, sparse_logits, sum_rows
from .plain.rng import uniform
from .plain.storage import float32, float_rows, floats, ints, sparse_inputs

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
    "pure_helper",
    "put_input",
    "sigmoid",
    "sparse_inputs",
    "sparse_logits",
    "sum_rows",
    "uniform",
]


@helper
def below(state: Ints, bound: int) -> int:
    """Return the next random whole number from 0 up to `bound`."""
    return int(uniform(state) * bound)
