"""Computes the networks' layers with NumPy, a whole layer to a call.

Equal inputs must give exactly equal outputs, or rounding would break the tie between equal cards.
"""

from itertools import chain
from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from .bits import members

_ZERO = np.zeros((), np.float32)


def dense_layer(inputs: Floats, weights: Floats, bias: Floats, out: Floats, relu: bool) -> None:
    """Compute `out = inputs @ weights + bias`."""
    result = np.frombuffer(inputs, np.float32).dot(weights)
    result += bias
    out[:] = (np.maximum(result, _ZERO) if relu else result).data


def dot(inputs: Floats, weights: Floats, row: int) -> float:
    return float(weights[row].dot(np.frombuffer(inputs, np.float32)))


def sum_rows(table: Floats, rows: Ints, size: int) -> Floats:
    """Sum the table's rows that are named in `rows`, whose length is `size`."""
    total: Floats = np.add.reduce(table.take(rows, axis=0))
    return total


def put_input(inputs: Ints, index: int, slot: int, rows: tuple[int, ...]) -> None:
    """Write row numbers into an input from `slot` on. Those before it must be there already."""
    inputs[index] = inputs[index] + rows if slot else rows


def sparse_logits(
    table: Floats, heads: Floats, common: Floats, inputs: Ints, used: int, width: int
) -> Floats:
    """Return a row of `width` logits for each head, with 0 for an input that is not in `used`.

    An input's hidden layer is `common` and the table's rows that it names, through a ReLU.
    """
    given: Any = inputs
    rows = np.fromiter(chain.from_iterable(given.values()), np.intp).reshape(len(given), -1)
    hidden = np.add.reduce(table.take(rows.T, axis=0))
    hidden += common
    logits = np.zeros((len(heads), width), np.float32)
    # A product may sum each column in its own order, which double precision makes harmless.
    logits[:, list(given)] = heads.dot(np.maximum(hidden, _ZERO).T.astype(np.float64))
    return [row.data for row in logits]  # type: ignore[return-value]


def sigmoid(evidence: float, odds: float) -> float:
    """Turn a logit and prior odds into a probability. A power stands in for `exp`."""
    bounded = 15.0 if evidence > 15.0 else -15.0 if evidence < -15.0 else evidence
    return odds / (odds + (1.0 - bounded / 64.0) ** 64)


def sigmoids(logits: Floats, odds: float, mask: int) -> None:
    """Turn the logits whose bits are set in the mask into probabilities, and the others into 0."""
    values = np.frombuffer(logits, np.float32)
    against = 1 - np.minimum(np.maximum(values, -15), 15).astype(np.float64) / 64
    values[:] = _bits_of(mask) * odds / (odds + against**64)


def unpack(mask: int, out: Floats) -> None:
    """Write each of the mask's 64 bits as a float."""
    out[:] = _bits_of(mask).astype(np.float32).data


def _bits_of(mask: int) -> Any:
    return np.unpackbits(np.frombuffer(mask.to_bytes(8, "little"), np.uint8), bitorder="little")


def masked_sum(weights: Floats, mask: int) -> float:
    """Sum the weights whose bits are set in the mask."""
    result = 0.0
    for place in members(mask):
        result += weights[place]
    return result
