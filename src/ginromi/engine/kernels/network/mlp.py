"""The policy, the critic and the equity are these. `training/model.py` has their twin in JAX."""

from typing import NamedTuple

from ..jit import allocating_helper, helper
from ..primitives import Floats, dense_layer, floats


class Mlp(NamedTuple):
    """Two hidden layers score one row at a time. The context is added to the first."""

    row: Floats
    context: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats


class Layers(NamedTuple):
    """Holds an `Mlp`'s hidden layers while it scores the rows that share one context."""

    common: Floats
    """This is what the context and the bias add to the first layer."""
    first: Floats
    second: Floats


@allocating_helper
def with_context(mlp: Mlp, context: Floats) -> Layers:
    width = len(mlp.first_bias)
    layers = Layers(floats(width), floats(width), floats(len(mlp.second_bias)))
    dense_layer(context, mlp.context, mlp.first_bias, layers.common, False)
    return layers


@helper
def run_row(mlp: Mlp, layers: Layers, row: Floats) -> None:
    """Fill in the hidden layers for one row. An output is then the `dot` of `second` and `out`."""
    dense_layer(row, mlp.row, layers.common, layers.first, True)
    dense_layer(layers.first, mlp.second, mlp.second_bias, layers.second, True)
