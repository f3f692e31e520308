"""Runs the module in Wasmtime, which lets go of the GIL during a call."""

import atexit
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

import wasmtime

from ginromi.system.files import file_errors

from .host import MODULE, TrapError

_compiling = threading.Lock()


class WasmtimeInstance:
    def __init__(self) -> None:
        with _traps(), _compiling:
            engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        with _traps("; it needs 4 GB of addresses, which ulimit -v must allow"):
            self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])

    def size(self) -> int:
        return self._memory.data_len(self._store)

    def grow(self, pages: int) -> None:
        with _traps():
            self._memory.grow(self._store, pages)

    def write(self, address: int, data: bytes) -> None:
        self._memory.write(self._store, data, address)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def call(self, name: str, address: int) -> None:
        with _traps():
            self._exports[name](self._store, address)


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # A forked process has neither the compiler's threads nor a Mac's thread for traps.
    config.parallel_compilation = False
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False
    engine = wasmtime.Engine(config)
    with file_errors(MODULE):
        code = MODULE.read_bytes()
    return engine, wasmtime.Module(engine, code)


atexit.register(_compiled.cache_clear)


@contextmanager
def _traps(advice: str = "") -> Iterator[None]:
    try:
        yield
    except (wasmtime.Trap, wasmtime.WasmtimeError) as error:
        # A backtrace comes first, and the cause last.
        raise TrapError(str(error).strip().splitlines()[-1].strip() + advice) from error
