"""Runs the multilayer perceptron that the policy, the critic and the equity each use.

`training/model.py` has the same computation in JAX.
"""

from typing import NamedTuple

from ..jit import allocating_helper, helper
from ..primitives import Floats, dense_layer, floats


class Mlp(NamedTuple):
    """Holds the weights of a network with two hidden layers.

    Its first layer has two inputs: one row of features, and a context that all rows share.
    """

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
    """Compute both hidden layers for one row of features.

    Output `n` is then `dot(layers.second, mlp.out, n)`.
    """
    dense_layer(row, mlp.row, layers.common, layers.first, True)
    dense_layer(layers.first, mlp.second, mlp.second_bias, layers.second, True)
