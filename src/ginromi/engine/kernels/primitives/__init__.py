"""What the kernels are built from: arrays, bit tricks, random numbers and the networks' layers."""

from .arrays import Floats, Ints, float_rows, floats, ints, sparse_inputs
from .bits import count, leading_zeros, lowest, members
from .layers import (
    dense_layer,
    dot,
    hidden_layer,
    hidden_layer_from,
    logit,
    masked_sum,
    put_input,
    sigmoid,
    sigmoids,
    sparse_logits,
    sum_rows,
    unpack,
)
from .rng import below, mixed, uniform

__all__ = [
    "Floats",
    "Ints",
    "below",
    "count",
    "dense_layer",
    "dot",
    "float_rows",
    "floats",
    "hidden_layer",
    "hidden_layer_from",
    "ints",
    "leading_zeros",
    "logit",
    "lowest",
    "masked_sum",
    "members",
    "mixed",
    "put_input",
    "sigmoid",
    "sigmoids",
    "sparse_inputs",
    "sparse_logits",
    "sum_rows",
    "uniform",
    "unpack",
]
