"""Computes the networks' layers with SIMD instructions.

Equal inputs must give exactly equal outputs, because rounding would otherwise decide between two
equally good cards. Some indices are made unsigned, to save Numba's check for negative ones.
"""

from typing import Any

import numpy as np

from ...network.features import SPARSE_WIDTH
from ..jit import helper
from .arrays import Floats, Ints
from .bits import members
from .simd import (
    LANES,
    add,
    add_in_order,
    load,
    nonzero_lanes,
    relu_gate,
    splat,
    store,
    summed,
    times,
)

_Hidden = tuple[Any, Any, Any, Any]
"""A sparse network's hidden layer is held in four SIMD values of eight floats each."""


@helper
def dense_layer(inputs: Floats, weights: Floats, bias: Floats, out: Floats, relu: bool) -> None:
    """Compute `out = inputs @ weights + bias`. About half of the inputs are 0, and are skipped."""
    width = len(out)
    for first in range(0, len(inputs), 64):
        factors, sums = inputs[first:], out if first else bias
        nonzero, gated = _nonzero_bits(factors), relu and len(factors) <= 64
        # Wasmtime loads all of a step's weights before it uses any, so more sums would spill.
        for start in range(0, width, 3 * LANES):
            a, b, c = load(sums, start, 0), load(sums, start, 1), load(sums, start, 2)
            corner = first * width + start
            for place in members(nonzero):
                factor, at = splat(factors[np.uint64(place)]), place * width + corner
                a = add(a, times(factor, load(weights, at, 0)))
                b = add(b, times(factor, load(weights, at, 1)))
                c = add(c, times(factor, load(weights, at, 2)))
            if gated:
                a, b, c = relu_gate(a, a), relu_gate(b, b), relu_gate(c, c)
            store(out, start, 0, a)
            store(out, start, 1, b)
            store(out, start, 2, c)


@helper
def _nonzero_bits(values: Floats) -> int:
    """Return a bit for each of the first 64 values, which is set unless the value is 0."""
    size, bits = min(len(values), 64), 0
    for place in range(0, size - LANES + 1, LANES):
        bits |= nonzero_lanes(load(values, place, 0)) << place
    for place in range(size & -LANES, size):
        bits |= int(values[np.uint64(place)] != 0) << place
    return bits


@helper
def dot(inputs: Floats, weights: Floats, row: int) -> float:
    products, first = splat(np.float32(0)), row * len(inputs)
    for at in range(0, len(inputs), LANES):
        products = add(products, times(load(inputs, at, 0), load(weights, first + at, 0)))
    return float(summed(products))


@helper
def _row(table: Floats, row: int) -> _Hidden:
    at = row * SPARSE_WIDTH
    return load(table, at, 0), load(table, at, 1), load(table, at, 2), load(table, at, 3)


@helper
def _plus_row(sums: _Hidden, table: Floats, row: int) -> _Hidden:
    (a, b, c, d), (w, x, y, z) = sums, _row(table, row)
    return add_in_order(a, w), add_in_order(b, x), add_in_order(c, y), add_in_order(d, z)


@helper
def sum_rows(table: Floats, rows: Ints, out: Floats) -> None:
    sums = _row(table, rows[0])
    for slot in range(1, len(rows)):
        sums = _plus_row(sums, table, rows[slot])
    for part in range(len(sums)):
        store(out, 0, part, sums[part])


@helper
def put_input(inputs: Ints, index: int, slot: int, rows: tuple[int, ...]) -> None:
    """Write row numbers into an input of a sparse network, from `slot` on."""
    for place in range(len(rows)):
        inputs[np.uint64(index), slot + place] = rows[place]


@helper
def hidden_layer(table: Floats, common: Floats, inputs: Ints, index: int) -> _Hidden:
    """Add `common` and the table's rows that one input names, and apply a ReLU."""
    sums = _row(common, 0)
    for slot in range(inputs.shape[1]):
        sums = _plus_row(sums, table, inputs[np.uint64(index), slot])
    return _relu(sums)


@helper
def hidden_layer_from(
    table: Floats, common: Floats, begun: Floats, index: int, rows: tuple[int, ...]
) -> _Hidden:
    """Add `common`, the partial sum `begun[index]` and the table's `rows`, and apply a ReLU."""
    sums = _plus_row(_row(common, 0), begun, index)
    for slot in range(len(rows)):
        sums = _plus_row(sums, table, rows[slot])
    return _relu(sums)


@helper
def _relu(sums: _Hidden) -> _Hidden:
    a, b, c, d = sums
    return relu_gate(a, a), relu_gate(b, b), relu_gate(c, c), relu_gate(d, d)


@helper
def logit(heads: Floats, head: int, hidden: _Hidden) -> float:
    (a, b, c, d), (w, x, y, z) = hidden, _row(heads, head)
    return float(summed(add(add(times(a, w), times(b, x)), add(times(c, y), times(d, z)))))


@helper
def sparse_logits(
    table: Floats, heads: Floats, common: Floats, inputs: Ints, used: int, out: Floats
) -> None:
    """Write the logit of each head for each input whose bit is set in `used`, to `out[head]`."""
    for index in members(used):
        hidden = hidden_layer(table, common, inputs, index)
        for head in range(len(heads)):
            out[head, index] = logit(heads, head, hidden)


@helper
def sigmoid(evidence: float, odds: float) -> np.float32:
    """Turn a logit and prior odds into a probability."""
    bounded = min(max(np.float32(evidence), np.float32(-15)), np.float32(15))
    # Unlike `exp`, this lets loops vectorise.
    against = np.float32(1) - bounded / np.float32(64)
    for _ in range(6):
        against *= against
    return np.float32(odds) / (np.float32(odds) + against)


@helper
def sigmoids(logits: Floats, odds: float, mask: int) -> None:
    """Turn the logits whose bits are set in the mask into probabilities, and the others into 0."""
    for place in range(64):
        logits[place] = sigmoid(logits[place], odds) * np.float32(mask >> place & 1)


@helper
def unpack(mask: int, out: Floats) -> None:
    """Write each of the mask's 64 bits as a float."""
    for place in range(64):
        out[place] = mask >> place & 1


@helper
def masked_sum(weights: Floats, mask: int) -> float:
    """Sum the weights whose bits are set in the mask."""
    result = 0.0
    for place in members(mask):
        result += weights[place]
    return result
