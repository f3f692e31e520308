"""Runs the module in the browser's own WebAssembly, beside Pyodide.

A snapshot of Python's memory can hold no JavaScript object, so nothing may import this file or
call the engine until the snapshot has been made.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from js import Uint8Array, WebAssembly
from pyodide.ffi import JsException, to_js

from .host import MODULE, TrapError


class BrowserInstance:
    def __init__(self) -> None:
        with _traps():
            module = WebAssembly.Module.new(to_js(MODULE.read_bytes()))
            self._exports = WebAssembly.Instance.new(module).exports
        self._memory = self._exports.memory

    def size(self) -> int:
        return int(self._memory.buffer.byteLength)

    def grow(self, pages: int) -> None:
        with _traps():
            self._memory.grow(pages)

    def write(self, address: int, data: bytes) -> None:
        self._view(address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._view(address, size).to_bytes())

    def call(self, name: str, address: int) -> None:
        with _traps():
            getattr(self._exports, name)(address)

    def _view(self, address: int, size: int) -> Any:
        # A view dies when the memory grows, so none is kept.
        return Uint8Array.new(self._memory.buffer, address, size)


@contextmanager
def _traps() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise TrapError(error.message) from error
