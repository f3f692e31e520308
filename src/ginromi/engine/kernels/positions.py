"""Holds positions in NumPy arrays, which is how a kernel takes them, even when there is one."""

from typing import Any, Literal, Protocol, overload

import numpy as np

from ..position import Position
from .primitives import Ints

POSITION = np.dtype((np.record, np.dtype(Position)))


class Positions(Protocol):
    """An element has the fields of a `Position`."""

    @overload
    def __getitem__(self, index: int, /) -> Position: ...
    @overload
    def __getitem__(
        self, column: Literal["factor", "turn", "phase", "points", "hands", "deck"], /
    ) -> Ints: ...
    def __setitem__(self, index: int, position: Position, /) -> None: ...
    def __len__(self) -> int: ...
    def copy(self) -> "Positions": ...
    def repeat(self, times: int, /) -> "Positions": ...
    @property
    def dtype(self) -> np.dtype[Any]: ...
