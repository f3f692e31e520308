"""Marks the functions that Numba compiles, each when it is first needed."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from .cache import cache_folder
from .checked_cache import CheckedCache
from .enum_index import allow_enum_indices

_F = TypeVar("_F", bound=Callable[..., Any])
OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}
_jitable: Any = register_jitable

allow_enum_indices()


def helper(function: _F) -> _F:
    """Mark a function that kernels call, and that makes no array.

    It is inlined, and compiled without reference counting, which would cost more than its work.
    """
    return cast(_F, _jitable(**OPTIONS, _nrt=False, forceinline=True)(function))


def allocating_helper(function: _F) -> _F:
    """Mark a function that kernels call, and that makes an array or calls one that does."""
    return cast(_F, _jitable(**OPTIONS, _nrt=True)(function))


def kernel(function: _F) -> _F:
    """Mark a function that Python calls. It runs without the GIL, and is cached on disk."""
    dispatcher = numba.njit(**OPTIONS, nogil=True)(function)
    if folder := cache_folder():
        # Numba reads the folder here, so other users of Numba keep their own setting.
        config: Any = numba.config
        theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            dispatcher._cache = CheckedCache(function)
        finally:
            config.CACHE_DIR = theirs
    return cast(_F, dispatcher)
