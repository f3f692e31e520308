"""Computes the networks' layers, sixteen floats at a time."""

from typing import Any

import numpy as np

from ..arrays import DENSE_BLOCK, LANES, SPARSE_WIDTH, Floats, Ints
from ..jit import allocating_helper, helper
from .bits import members
from .simd import add, add_in_order, load, relu_gate, splat, store, summed, times


@helper
def dense_layer(inputs: Floats, weights: Floats, bias: Floats, out: Floats, relu: bool) -> None:
    width = len(out)
    for start in range(0, width, DENSE_BLOCK):
        a, b, c = load(bias, start), load(bias, start + LANES), load(bias, start + 2 * LANES)
        for index in range(len(inputs)):
            factor, at = splat(inputs[index]), index * width + start
            a = add(a, times(factor, load(weights, at)))
            b = add(b, times(factor, load(weights, at + LANES)))
            c = add(c, times(factor, load(weights, at + 2 * LANES)))
        store(out, start, relu_gate(a, a) if relu else a)
        store(out, start + LANES, relu_gate(b, b) if relu else b)
        store(out, start + 2 * LANES, relu_gate(c, c) if relu else c)


@helper
def dot(inputs: Floats, weights: Floats, row: int) -> float:
    result = 0.0
    for at in range(0, len(inputs), LANES):
        result += summed(times(load(inputs, at), load(weights, row * len(inputs) + at)))
    return result


@allocating_helper
def sum_rows(table: Floats, rows: Ints, size: int) -> Floats:
    total = np.empty(SPARSE_WIDTH, np.float32)
    low = high = splat(np.float32(0))
    for slot in range(size):
        low = add_in_order(low, load(table, rows[slot] * SPARSE_WIDTH))
        high = add_in_order(high, load(table, rows[slot] * SPARSE_WIDTH + LANES))
    store(total, 0, low)
    store(total, LANES, high)
    return total


@helper
def put_input(inputs: Ints, index: int, slot: int, rows: tuple[int, ...]) -> None:
    for place in range(len(rows)):
        inputs[index, slot + place] = rows[place]


@helper
def hidden_layer(table: Floats, common: Floats, inputs: Ints, index: int) -> tuple[Any, Any]:
    """Return the two halves of one input's hidden layer."""
    low, high = load(common, 0), load(common, LANES)
    for slot in range(inputs.shape[1]):
        low = add_in_order(low, load(table, inputs[index, slot] * SPARSE_WIDTH))
        high = add_in_order(high, load(table, inputs[index, slot] * SPARSE_WIDTH + LANES))
    return relu_gate(low, low), relu_gate(high, high)


@helper
def logit(heads: Floats, head: int, hidden: tuple[Any, Any]) -> float:
    low = times(hidden[0], load(heads, head * SPARSE_WIDTH))
    high = times(hidden[1], load(heads, head * SPARSE_WIDTH + LANES))
    return float(summed(add(low, high)))


@allocating_helper
def sparse_logits(
    table: Floats, heads: Floats, common: Floats, inputs: Ints, used: int, width: int
) -> Floats:
    logits = np.zeros((len(heads), width), np.float32)
    for index in members(used):
        hidden = hidden_layer(table, common, inputs, index)
        for head in range(len(heads)):
            logits[head, index] = logit(heads, head, hidden)
    return logits


@helper
def sigmoid(evidence: float, odds: float) -> np.float32:
    bounded = min(max(np.float32(evidence), np.float32(-15)), np.float32(15))
    # Unlike `exp`, this lets loops vectorise.
    against = np.float32(1) - bounded / np.float32(64)
    for _ in range(6):
        against *= against
    return np.float32(odds) / (np.float32(odds) + against)


@helper
def sigmoids(logits: Floats, odds: float, mask: int) -> None:
    for place in range(64):
        logits[place] = sigmoid(logits[place], odds) * np.float32(mask >> place & 1)


@helper
def unpack(mask: int, out: Floats) -> None:
    for place in range(64):
        out[place] = mask >> place & 1


@helper
def masked_sum(weights: Floats, mask: int) -> float:
    result = 0.0
    for place in members(mask):
        result += weights[place]
    return result
