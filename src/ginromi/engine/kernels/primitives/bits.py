"""Counts an integer's bits in one instruction, and loops over them."""

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.core import cgutils, imputils
from numba.core.types.common import SimpleIteratorType
from numba.extending import intrinsic, lower_builtin, models, register_model


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


_FALSE = ir.Constant(ir.IntType(1), 0)

count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, _FALSE))
"""This gives the place of the lowest bit that is set."""
leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, _FALSE))


class _Members(SimpleIteratorType):
    """This iterator points to the bits that are still to come."""


def _model(manager: Any, kind: Any) -> Any:
    return models.PrimitiveModel(manager, kind, ir.IntType(64).as_pointer())  # type: ignore[no-untyped-call]


def _start(_typing: Any, _bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return cgutils.alloca_once_value(builder, args[0])  # type: ignore[no-untyped-call]

    return _Members("Members", numba.int64)(numba.int64), emit


def _next(_context: Any, builder: Any, _signature: Any, args: Any, result: Any) -> None:
    bits = builder.load(args[0])
    result.set_valid(builder.icmp_unsigned("!=", bits, bits.type(0)))
    result.yield_(builder.cttz(bits, _FALSE))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), args[0])


register_model(_Members)(_model)
lower_builtin("iternext", _Members)(imputils.iternext_impl(imputils.RefType.UNTRACKED)(_next))  # type: ignore[no-untyped-call]
members = cast(Callable[[int], tuple[int, ...]], intrinsic(_start))
"""A loop over this gives the places of the bits that are set, the lowest first."""
