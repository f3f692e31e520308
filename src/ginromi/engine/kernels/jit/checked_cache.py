"""Numba's cache of a kernel, made to treat a damaged file as a missing one."""

import pickle
from contextlib import suppress
from hashlib import sha256
from typing import Any

from numba.core import caching, serialize

_Contents: Any = caching.CompileResultCacheImpl
_Cache: Any = caching.FunctionCache


class _CheckedContents(_Contents):  # type: ignore[misc]
    """Damaged machine code would crash the process, so it is stored with its hash."""

    def reduce(self, result: Any) -> tuple[bytes, bytes]:
        content = serialize.dumps(super().reduce(result))  # type: ignore[no-untyped-call]
        return content, sha256(content).digest()

    def rebuild(self, context: Any, stored: tuple[bytes, bytes]) -> Any:
        content, digest = stored
        if sha256(content).digest() != digest:
            raise ValueError("the compiled code is damaged")
        return super().rebuild(context, pickle.loads(content))


class CheckedCache(_Cache):  # type: ignore[misc]
    _impl_class = _CheckedContents

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # A damaged pickle may raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        # With a full disk, or an index that could not be replaced, the kernel still runs.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().save_overload(signature, result)
