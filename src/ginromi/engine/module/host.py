"""Says what is needed of a program that runs the module."""

from pathlib import Path
from typing import Protocol

MODULE = Path(__file__).with_name("engine.wasm")
PAGE_BYTES = 65536
"""A module's memory grows by pages of this size."""


class TrapError(Exception):
    """The module has stopped in the middle of a call, and its instance must not be used again."""


class Instance(Protocol):
    """One copy of the module with its own memory, for one thread at a time."""

    def size(self) -> int:
        """Return the size of the memory in bytes."""

    def grow(self, pages: int) -> None: ...

    def write(self, address: int, data: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def call(self, name: str, address: int) -> None:
        """Call an export, or raise `TrapError`."""
