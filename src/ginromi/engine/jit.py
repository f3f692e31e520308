"""How kernels are compiled and cached."""

import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray
from platformdirs import user_cache_path

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]

_F = TypeVar("_F", bound=Callable[..., Any])


def _cache_folder() -> Path | None:
    """Named for all of the engine's source: Numba notices edits to a function's own file only."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    folder = user_cache_path("ginromi", appauthor=False) / sha256(sources).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


_CACHE = _cache_folder()


def kernel(function: _F) -> _F:
    """Compile on first use, to run with the interpreter's lock released."""
    config: Any = numba.config
    # Numba picks the folder as it decorates, so other users of Numba keep their own setting.
    theirs, config.CACHE_DIR = config.CACHE_DIR, str(_CACHE or "")
    try:
        compiler = numba.njit(nogil=True, fastmath=True, error_model="numpy", cache=bool(_CACHE))
        return cast(_F, compiler(function))
    finally:
        config.CACHE_DIR = theirs


def helper(function: _F) -> _F:
    """As `kernel`, for code that only other kernels call, and that makes no array of its own.

    It counts no references to its arrays, which would cost more than the small helpers' work.
    """
    return _inner(function, _nrt=False, forceinline=True)


def allocating_helper(function: _F) -> _F:
    return _inner(function)


def _inner(function: _F, **options: Any) -> _F:
    # Without the wrappers for calls from Python, it compiles sooner.
    options |= {"fastmath": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_F, numba.njit(error_model="numpy", **options)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


_FALSE = ir.Constant(ir.IntType(1), 0)

count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, _FALSE))
leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, _FALSE))
