"""Compiles the marked functions with Numba, and caches the kernels on disk."""

from collections.abc import Callable
from typing import Any

import numba
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from ... import runtime
from ..cache import cache_folder
from ..jit import HELPERS
from . import bits, layers, rng, storage
from .checked_cache import CheckedCache
from .enum_index import allow_enum_indices

_OPTIONS = {"fastmath": True, "error_model": "numpy"}
_dispatchers: list[Any] = []
"""Numba's types refer to these only weakly."""


def compile_kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    with global_compiler_lock:
        _link_helpers()
        dispatcher = _jit(function, nogil=True)
        if folder := cache_folder():
            # Numba reads the folder here, so other users of Numba keep their own setting.
            config: Any = numba.config
            theirs, config.CACHE_DIR = config.CACHE_DIR, str(folder)
            try:
                dispatcher._cache = CheckedCache(function)
            finally:
                config.CACHE_DIR = theirs
    compiled: Callable[..., Any] = dispatcher
    return compiled


def _jit(function: Callable[..., Any], **options: Any) -> Any:
    return numba.njit(**_OPTIONS | options)(function)  # type: ignore[call-overload]


def _link_helpers() -> None:
    """Lead Numba from each plain function to its compiled form, as it is led to its own."""
    for name, source, allocates in HELPERS[len(_dispatchers) :]:
        # Counting references to its arrays would cost more than a small helper's work.
        options = {} if allocates else {"_nrt": False, "forceinline": True}
        # Without the wrappers for calls from Python, it compiles sooner.
        _dispatchers.append(_jit(source, no_cpython_wrapper=True, no_cfunc_wrapper=True, **options))
        name._numba_type_ = _dispatchers[-1]._numba_type_


def _link_primitives() -> None:
    _link_helpers()
    context = cpu_target.typing_context
    context.refresh()
    twins = vars(bits) | vars(rng) | vars(storage) | vars(layers)
    for name in runtime.__all__:
        plain = getattr(runtime, name)
        if twins.get(name, plain) is not plain:
            plain._numba_type_ = context.resolve_value_type(twins[name])


allow_enum_indices()
_link_primitives()
