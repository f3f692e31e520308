"""Calls the module's exports. `kernels/rollouts.py` says what each of them computes."""

from array import array
from collections.abc import Sequence
from itertools import chain
from operator import sub
from typing import NamedTuple

from ..network.features import HEADS, ROWS
from ..network.weights import Weights
from ..position import Position, Turn
from .pool import call

_PLACES = 64
"""Each head of the belief has this many floats, indexed by card number."""


class Points(NamedTuple):
    """Holds both seats' points after one move, in each of the sampled deals."""

    mine: list[float]
    theirs: list[float]

    @property
    def leads(self) -> list[float]:
        return list(map(sub, self.mine, self.theirs))


def rate_moves(weights: Weights, seen: Position, after_take: bool) -> tuple[list[int], list[float]]:
    cards, logits = array("q", [0]) * ROWS, _floats(2 * ROWS)
    call("rate_moves", weights, bytes(seen), after_take, cards, logits)
    return cards.tolist(), logits.tolist()


def match_effect(weights: Weights, seen: Position) -> float:
    out = array("d", [0])
    call("match_effect", weights, bytes(seen), out)
    return out[0]


def beliefs(weights: Weights, seen: Position) -> list[list[float]]:
    out = _floats(HEADS * _PLACES)
    call("beliefs", weights, bytes(seen), out)
    return _rows(out, HEADS)


def roll_out(
    weights: Weights,
    seen: Position,
    options: Sequence[Turn],
    samples: int,
    turns: int,
    rng: "array[int]",
) -> list[Points]:
    """Return both seats' points after each option, in the same `samples` random deals.

    `rng` is an array of one integer, the random generator's state, and is updated in place.
    """
    packed, out = bytes(array("q", chain(*options))), _floats(len(options) * 2 * samples)
    call("roll_out", weights, bytes(seen), packed, len(options), samples, turns, rng, out)
    rows = _rows(out, 2 * len(options))
    return list(map(Points, rows[::2], rows[1::2]))


def evaluate(weights: Weights, deals: Sequence[Position], turns: int) -> list[float]:
    out = _floats(len(deals))
    call("evaluate", weights, b"".join(map(bytes, deals)), len(deals), turns, out)
    return out.tolist()


def _floats(size: int) -> "array[float]":
    return array("f", [0.0]) * size


def _rows(floats: "array[float]", count: int) -> list[list[float]]:
    size = len(floats) // count
    return [floats[at * size : (at + 1) * size].tolist() for at in range(count)]
