"""The shape that the policy and the critic share. `training/model.py` has the twin."""

from typing import NamedTuple

from .jit import Floats, helper
from .lanes import LANES, add, load, splat, store, summed, times, where_positive

BLOCK = 3 * LANES


class Scorer(NamedTuple):
    """Two hidden layers that score one row at a time. A context joins the first."""

    row: Floats
    context: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats
    """(outputs, the second layer's width)"""


@helper
def layer(inputs: Floats, weights: Floats, bias: Floats, out: Floats, rectify: bool) -> None:
    """`out = inputs @ weights + bias`, for a width that is a multiple of `BLOCK`."""
    width = len(out)
    for start in range(0, width, BLOCK):
        a, b, c = load(bias, start), load(bias, start + LANES), load(bias, start + 2 * LANES)
        for index in range(len(inputs)):
            factor, at = splat(inputs[index]), index * width + start
            a = add(a, times(factor, load(weights, at)))
            b = add(b, times(factor, load(weights, at + LANES)))
            c = add(c, times(factor, load(weights, at + 2 * LANES)))
        store(out, start, where_positive(a, a) if rectify else a)
        store(out, start + LANES, where_positive(b, b) if rectify else b)
        store(out, start + 2 * LANES, where_positive(c, c) if rectify else c)


@helper
def output(scorer: Scorer, second: Floats, index: int) -> float:
    result = 0.0
    for at in range(0, len(second), LANES):
        result += summed(times(load(second, at), load(scorer.out, index * len(second) + at)))
    return result
