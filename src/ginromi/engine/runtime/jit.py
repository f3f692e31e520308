"""Marks the functions that Numba may compile. Numba itself is loaded when a kernel first runs."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeVar, cast

from .plain.storage import call_plain

_F = TypeVar("_F", bound=Callable[..., Any])
_REMEMBERED_RESULTS = 8192
_REMEMBERED_CALLS = 512


class Helper(NamedTuple):
    name: Any
    """The engine's code calls this object."""
    source: Callable[..., Any]
    allocates: bool


HELPERS: list[Helper] = []
_FORCED = ContextVar[bool | None]("compiled", default=None)
_uses_compiler = True


def helper(function: _F) -> _F:
    """Mark a function that only the engine calls, and that makes no array."""
    HELPERS.append(Helper(function, function, allocates=False))
    return function


def allocating_helper(function: _F) -> _F:
    HELPERS.append(Helper(function, function, allocates=True))
    return function


def pure_helper(function: _F) -> _F:
    """Mark a helper that takes only integers. As plain Python, it remembers its results."""
    remembering = lru_cache(_REMEMBERED_RESULTS)(function)
    HELPERS.append(Helper(remembering, function, allocates=False))
    return cast(_F, remembering)


def remembered_by(key: Callable[..., Hashable]) -> Callable[[_F], _F]:
    """Mark an allocating helper. As plain Python, it remembers its results by `key(*args)`."""

    def decorate(function: _F) -> _F:
        results: dict[Hashable, Any] = {}

        @wraps(function)
        def remembering(*args: Any) -> Any:
            if (result := results.get(name := key(*args))) is None:
                if len(results) >= _REMEMBERED_CALLS:
                    results.clear()
                result = results[name] = function(*args)
            return result

        HELPERS.append(Helper(remembering, function, allocates=True))
        return cast(_F, remembering)

    return decorate


def kernel(function: _F) -> _F:
    """Compile a function that Python calls, on first use. It runs without the GIL."""
    compiled = cache(lambda: _compile(function))

    @wraps(function)
    def call(*args: Any) -> Any:
        return compiled()(*args)

    return cast(_F, call)


def kernel_with_fallback(function: _F) -> _F:
    """Make a kernel that can also run as plain Python. Changes to its positions may be lost."""
    compiled = kernel(function)

    @wraps(function)
    def call(*args: Any) -> Any:
        return compiled(*args) if is_compiled() else call_plain(function, args)

    return cast(_F, call)


def is_compiled() -> bool:
    """Tell whether a kernel with a fallback would run compiled now."""
    wanted = _FORCED.get()
    return (_uses_compiler if wanted is None else wanted) and _has_numba()


def use_compiler(wanted: bool) -> None:
    """Say, for the whole process, whether kernels with a fallback run compiled."""
    global _uses_compiler
    _uses_compiler = wanted


def plain_python() -> AbstractContextManager[None]:
    """Do without the compiler in this block."""
    return forced(compiled=False)


@contextmanager
def forced(*, compiled: bool) -> Iterator[None]:
    """Overrule `use_compiler` in this block, and on this thread only."""
    token = _FORCED.set(compiled)
    try:
        yield
    finally:
        _FORCED.reset(token)


@cache
def _has_numba() -> bool:
    return find_spec("numba") is not None


def _compile(function: Callable[..., Any]) -> Callable[..., Any]:
    from .compiled.compiler import compile_kernel

    return compile_kernel(function)
