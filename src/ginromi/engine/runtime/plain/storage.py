"""Stands in for arrays and records, whose NumPy scalars are many times slower than Python's."""

from array import array
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from ..arrays import Floats, Ints

float32: Callable[[float], float] = partial(float)
"""Compiled code computes in single precision with this. Python has only double precision."""


def floats(size: int) -> Floats:
    """Make a vector of zeros. It rounds as `float32` does."""
    return memoryview(array("f", bytes(4 * size)))  # type: ignore[return-value]


def float_rows(height: int, width: int) -> Floats:
    """Make a matrix of zeros that is indexed as `matrix[row][column]`."""
    return [floats(width) for _ in range(height)]  # type: ignore[return-value]


def ints(size: int) -> Ints:
    """Make a vector, which holds anything until it is written."""
    return [0] * size  # type: ignore[return-value]


def sparse_inputs(height: int, slots: int) -> Ints:
    """Make room for the inputs of a sparse layer. Each is `slots` row numbers."""
    return {}  # type: ignore[return-value]


class _Record:
    def __init__(self, fields: Iterable[tuple[str, Any]]) -> None:
        self.assign(fields)

    def assign(self, fields: Iterable[tuple[str, Any]]) -> None:
        for name, value in fields:
            setattr(self, name, value if type(value) is int else value.copy())


class _Records:
    """As in an array, assigning to an element copies the fields into it."""

    def __init__(self, records: Iterable[_Record]) -> None:
        self._records = list(records)

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: int) -> _Record:
        return self._records[index]

    def __setitem__(self, index: int, record: _Record) -> None:
        self._records[index].assign(vars(record).items())

    def copy(self) -> "_Records":
        return _Records(_Record(vars(each).items()) for each in self._records)


def record_key(record: Any, without: str) -> tuple[Any, ...]:
    """Return a record's values, less one field, in a form that can be hashed."""
    return tuple(
        value if type(value) is int else tuple(value if type(value) is list else value.values())
        for name, value in vars(record).items()
        if name != without
    )


def call_plain(function: Callable[..., Any], args: Iterable[Any]) -> Any:
    """Call a kernel with stand-ins for its arrays, and return arrays as compiled code would."""
    result = function(*map(_stand_in, args))
    return tuple(map(np.asarray, result)) if type(result) is tuple else np.asarray(result)


def _stand_in(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    if names := value.dtype.names:
        rows = value.tolist()
        return _Records(_Record(zip(names, map(_field, row), strict=True)) for row in rows)
    return value.data if value.ndim == 1 else [row.data for row in value]


def _field(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    if value.ndim == 1:
        return value.tolist()
    return {(y, x): each for y, row in enumerate(value.tolist()) for x, each in enumerate(row)}
