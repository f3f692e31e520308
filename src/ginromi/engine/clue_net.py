"""A small network whose input is a list of clues, and which learns one example at a time.

Each clue adds one row of weights to the hidden layer, so an example costs a dozen vector additions.
"""

from typing import NamedTuple

import numpy as np

from .jit import Floats, Ints, helper
from .lanes import LANES, add, load, splat, store, summed, times, where_positive

WIDTH = 2 * LANES


class ClueNet(NamedTuple):
    table: Floats
    """(clues, WIDTH)"""
    heads: Floats
    """(outputs, WIDTH)"""


@helper
def add_up(net: ClueNet, clues: Ints, stop: int, common: Floats) -> None:
    """The sum of the first clues, which many examples share."""
    low = high = splat(np.float32(0))
    for index in range(stop):
        low = add(low, load(net.table, clues[index] * WIDTH))
        high = add(high, load(net.table, clues[index] * WIDTH + LANES))
    store(common, 0, low)
    store(common, LANES, high)


@helper
def activate(net: ClueNet, clues: Ints, start: int, common: Floats, hidden: Floats) -> None:
    """The hidden layer, from `common` and the rest of the clues."""
    low, high = load(common, 0), load(common, LANES)
    for index in range(start, len(clues)):
        low = add(low, load(net.table, clues[index] * WIDTH))
        high = add(high, load(net.table, clues[index] * WIDTH + LANES))
    store(hidden, 0, where_positive(low, low))
    store(hidden, LANES, where_positive(high, high))


@helper
def logit(net: ClueNet, head: int, hidden: Floats) -> float:
    low = times(load(hidden, 0), load(net.heads, head * WIDTH))
    high = times(load(hidden, LANES), load(net.heads, head * WIDTH + LANES))
    return float(summed(add(low, high)))


@helper
def chance(evidence: float, odds: float) -> np.float32:
    """The logistic function from prior odds. A power stands in for `exp`, so loops vectorise."""
    bounded = min(max(np.float32(evidence), np.float32(-15)), np.float32(15))
    against = np.float32(1) - bounded / np.float32(64)
    for _ in range(6):
        against *= against
    return np.float32(odds) / (np.float32(odds) + against)


@helper
def learn(net: ClueNet, head: int, error: float, clues: Ints, hidden: Floats) -> None:
    """One step of gradient descent on the log loss; `error` carries the rate."""
    table, heads = net
    step = splat(-error)
    for start in range(0, WIDTH, LANES):
        active, head_at = load(hidden, start), head * WIDTH + start
        change = where_positive(active, times(step, load(heads, head_at)))
        for clue in clues:
            store(table, clue * WIDTH + start, add(load(table, clue * WIDTH + start), change))
        store(heads, head_at, add(load(heads, head_at), times(step, active)))
