"""Gives Numba a SIMD type of eight floats, for the networks' inner loops.

A running sum in an array stays in memory, because Numba cannot tell that two arrays do not overlap.
A sum of this type stays in registers, on any processor. Arrays that are loaded from or stored to
must be contiguous, and no bounds are checked.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model

LANES = 8
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_FAST = ("fast",)


class _VectorType(types.Type):
    pass


def _model(manager: Any, kind: Any) -> Any:
    return models.PrimitiveModel(manager, kind, _VECTOR)  # type: ignore[no-untyped-call]


register_model(_VectorType)(_model)
_TYPE = _VectorType("Vector")


def _instruction(typed: Callable[..., Any]) -> Callable[..., Any]:
    instruction: Callable[..., Any] = intrinsic(typed)
    return instruction


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """Return a pointer into the array, at `offset` floats plus `vectors` times eight floats.

    The two are added in separate steps, so that WebAssembly can fold a constant `vectors` into the
    load or store for free.
    """
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    first = builder.bitcast(builder.gep(data, [args[1]]), _VECTOR.as_pointer())
    return builder.gep(first, [args[2]], inbounds=True)


@_instruction
def load(_typing: Any, array: Any, _offset: Any, _vectors: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args), align=4)

    return _TYPE(array, numba.int64, numba.int64), emit


@_instruction
def store(_typing: Any, array: Any, _offset: Any, _vectors: Any, _vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[3], _address(context, builder, signature, args), align=4)

    return numba.void(array, numba.int64, numba.int64, _TYPE), emit


@_instruction
def splat(_typing: Any, _number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(_VECTOR(None), args[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

    return _TYPE(numba.float32), emit


@_instruction
def add(_typing: Any, _one: Any, _other: Any) -> Any:
    return _TYPE(_TYPE, _TYPE), lambda _c, builder, _s, args: builder.fadd(*args, flags=_FAST)


@_instruction
def add_in_order(_typing: Any, _one: Any, _other: Any) -> Any:
    """Add, in a way that LLVM may not regroup when it unrolls a loop."""
    return _TYPE(_TYPE, _TYPE), lambda _c, builder, _s, args: builder.fadd(*args, flags=("nnan",))


@_instruction
def times(_typing: Any, _one: Any, _other: Any) -> Any:
    return _TYPE(_TYPE, _TYPE), lambda _c, builder, _s, args: builder.fmul(*args, flags=_FAST)


@_instruction
def relu_gate(_typing: Any, _test: Any, _vector: Any) -> Any:
    """Keep the lanes whose test is positive, and zero the others."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        positive = builder.fcmp_ordered(">", args[0], _VECTOR(None))
        return builder.select(positive, args[1], _VECTOR(None))

    return _TYPE(_TYPE, _TYPE), emit


@_instruction
def nonzero_lanes(_typing: Any, _vector: Any) -> Any:
    """Return an integer with a bit for each lane, which is set unless the lane is 0."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        lanes = builder.fcmp_unordered("!=", args[0], _VECTOR(None))
        return builder.zext(builder.bitcast(lanes, ir.IntType(LANES)), ir.IntType(64))

    return numba.int64(_TYPE), emit


@_instruction
def summed(_typing: Any, _vector: Any) -> Any:
    """Add up the lanes, by adding the upper half to the lower until one is left."""

    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        vector, half = args[0], LANES // 2
        while half:
            places = ir.VectorType(ir.IntType(32), half)
            lower, upper = (
                builder.shuffle_vector(vector, vector, places([*range(start, start + half)]))
                for start in (0, half)
            )
            vector, half = builder.fadd(lower, upper), half // 2
        return builder.extract_element(vector, ir.IntType(32)(0))

    return numba.float32(_TYPE), emit
