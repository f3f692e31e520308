"""Lends each call an instance of the module, and moves the call's data in and out of it.

An instance's memory holds the module's own data, then the weights, then the arguments of one call,
and last the heap, which every call begins afresh. So nothing builds up from call to call.
"""

import atexit
import struct
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from ..errors import EngineError
from ..network.parts import ARRAYS
from ..network.weights import Weights
from .host import PAGE_BYTES, Instance, TrapError

_ALIGNMENT = 64
"""This is a cache line, which no vector should straddle."""

Argument: TypeAlias = "int | bytes | array[Any]"


class _Runner:
    """Keeps an instance, and the weights that were last put into it."""

    def __init__(self) -> None:
        self._instance = _new_instance()
        self._weights: Weights | None = None
        self._weights_at = self._arguments_at = self._instance.size()

    def call(self, name: str, weights: Weights, arguments: tuple[Argument, ...]) -> None:
        if weights is not self._weights:
            self._load(weights)
        start = self._arguments_at
        words, parts, end = [self._weights_at], [], start + _aligned(8 * (len(arguments) + 2))
        for each in arguments:
            words.append(each if isinstance(each, int) else end)
            if not isinstance(each, int):
                parts.append(_padded(bytes(each)))
                end += len(parts[-1])
        # The first word tells `scripts/engine/runtime.c` where the heap may begin.
        self._write(start, b"".join([_words(end, *words), *parts]))
        self._instance.call(name, start)
        for each, address in zip(arguments, words[1:], strict=True):
            if isinstance(each, array):
                room = memoryview(each).cast("B")
                room[:] = self._instance.read(address, len(room))

    def _load(self, weights: Weights) -> None:
        arrays = [weights.arrays[name] for name in ARRAYS]
        table, end = [], self._weights_at + _aligned(8 * 3 * len(arrays))
        for shape, data in arrays:
            table += [end, shape[0], shape[-1]]
            end += _aligned(len(data))
        parts = [_words(*table), *(_padded(each.data) for each in arrays)]
        self._write(self._weights_at, b"".join(parts))
        self._weights, self._arguments_at = weights, end

    def _write(self, address: int, data: bytes) -> None:
        if (missing := address + len(data) - self._instance.size()) > 0:
            self._instance.grow(-(-missing // PAGE_BYTES))
        self._instance.write(address, data)


_idle: list[_Runner] = []
"""These runners are not in use. A call borrows one, or makes a new one if there is none."""
# Wasmtime's objects complain if they are freed after its own module has been torn down.
atexit.register(_idle.clear)


def call(name: str, weights: Weights, *arguments: Argument) -> None:
    """Call an export. Bytes and arrays are passed by address, and arrays are also copied back."""
    with _borrowed() as runner:
        runner.call(name, weights, arguments)


def load() -> None:
    """Get the module ready now. Otherwise a process's first call waits while it is compiled."""
    with _borrowed():
        pass


@contextmanager
def _borrowed() -> Iterator[_Runner]:
    runner = None
    with suppress(IndexError):
        runner = _idle.pop()
    try:
        yield (runner := runner or _Runner())
    except TrapError as error:
        raise EngineError(
            "engine_failed", "the engine failed: {cause}", cause=str(error)
        ) from error
    # After any failure the runner is dropped, since a trap leaves its stack in disorder.
    _idle.append(runner)


def _new_instance() -> Instance:
    if sys.platform == "emscripten":
        from .browser_host import BrowserInstance

        return BrowserInstance()
    from .wasmtime_host import WasmtimeInstance

    return WasmtimeInstance()


def _words(*numbers: int) -> bytes:
    return _padded(struct.pack(f"<{len(numbers)}q", *numbers))


def _padded(data: bytes) -> bytes:
    return data.ljust(_aligned(len(data)), b"\0")


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT
