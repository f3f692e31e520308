"""The functions that the module exports. `module/calls.py` is the other side of each.

An export is given the address of its arguments, which are integers of 64 bits. The first is the
address of the weights, and an array is passed by its address too.
"""

from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic
from numba.np.numpy_support import carray

from ..network.parts import ARRAYS
from ..position import Turn
from . import rollouts
from .jit import allocating_helper
from .network.mlp import Mlp
from .network.policy import Network
from .network.sparse_net import SparseNet
from .positions import POSITION
from .primitives import Floats, Ints

__all__ = ["beliefs", "evaluate", "match_effect", "rate_moves", "roll_out"]

_ARRAYS = len(ARRAYS)
_TURN_FIELDS = len(Turn._fields)


def _to_pointer(_typing: Any, _address: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], context.get_value_type(signature.return_type))

    return numba.types.voidptr(numba.int64), emit


_pointer: Any = intrinsic(_to_pointer)
_carray: Any = carray


@allocating_helper
def _array(address: int, shape: int | tuple[int, ...], kind: Any) -> Any:
    return _carray(_pointer(address), shape, kind)


@allocating_helper
def _matrix(entry: Ints) -> Any:
    return _array(entry[0], (entry[1], entry[2]), np.float32)


@allocating_helper
def _vector(entry: Ints) -> Any:
    return _array(entry[0], entry[1], np.float32)


@allocating_helper
def _sparse_net(table: Ints, at: int) -> SparseNet:
    return SparseNet(_matrix(table[at]), _matrix(table[at + 1]))


@allocating_helper
def _mlp(table: Ints, at: int) -> Mlp:
    first = _matrix(table[at]), _matrix(table[at + 1]), _vector(table[at + 2])
    return Mlp(*first, _matrix(table[at + 3]), _vector(table[at + 4]), _matrix(table[at + 5]))


@allocating_helper
def _network(address: int) -> Network:
    """The weights begin with a table of each array's address, height and width."""
    table = _array(address, (_ARRAYS, 3), np.int64)
    return Network(
        belief=_sparse_net(table, 0),
        hand_sampler=_sparse_net(table, 2),
        policy=_mlp(table, 4),
        critic=_mlp(table, 10),
        discriminator=_sparse_net(table, 16),
        equity=_mlp(table, 18),
    )


@allocating_helper
def _put(values: Floats | Ints, address: int) -> None:
    out = _array(address, values.size, values.dtype)
    for index, value in enumerate(values.flat):
        out[index] = value


def rate_moves(arguments: int) -> None:
    weights, seen, after_take, cards, logits = _array(arguments, 5, np.int64)
    rated = rollouts.rate_moves(_array(seen, 1, POSITION), _network(weights), after_take != 0)
    _put(rated[0], cards)
    _put(rated[1], logits)


def match_effect(arguments: int) -> None:
    weights, seen, out = _array(arguments, 3, np.int64)
    _array(out, 1, np.float64)[0] = rollouts.match_effect(
        _array(seen, 1, POSITION), _network(weights)
    )


def beliefs(arguments: int) -> None:
    weights, seen, out = _array(arguments, 3, np.int64)
    _put(rollouts.beliefs(_array(seen, 1, POSITION), _network(weights)), out)


def roll_out(arguments: int) -> None:
    weights, seen, options, count, samples, turns, rng, out = _array(arguments, 8, np.int64)
    board, state = _array(seen, 1, POSITION), _array(rng, 1, np.int64)
    moves = _array(options, (count, _TURN_FIELDS), np.int64)
    _put(rollouts.roll_out(board, _network(weights), moves, samples, turns, state), out)


def evaluate(arguments: int) -> None:
    weights, deals, count, turns, out = _array(arguments, 5, np.int64)
    _put(rollouts.evaluate(_array(deals, count, POSITION), _network(weights), turns), out)
