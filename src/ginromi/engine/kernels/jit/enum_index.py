"""Lets an `IntEnum` index an array in Numba 0.62, which is the last for Intel Macs."""

import operator
from typing import Any

import numba
from numba.extending import overload


def _applies(array: Any, index: Any) -> bool:
    return isinstance(array, numba.types.Array) and isinstance(index, numba.types.IntEnumMember)


def allow_enum_indices() -> None:
    if not numba.__version__.startswith("0.62."):
        return
    options: Any = {"_nrt": False, "forceinline": True}

    @overload(operator.getitem, jit_options=options)
    def _get(array: Any, index: Any) -> Any:
        def get(array: Any, index: Any) -> Any:
            return array[index.value]

        return get if _applies(array, index) else None

    @overload(operator.setitem, jit_options=options)
    def _set(array: Any, index: Any, value: Any) -> Any:
        def put(array: Any, index: Any, value: Any) -> None:
            array[index.value] = value

        return put if _applies(array, index) else None
