"""Compiles all that the bots and the coach need, ahead of their first use."""

from functools import cache
from pathlib import Path

from ginromi.game.deal import Deal

from ..runtime.jit import forced
from . import rollouts
from .analysis import Analysis
from .hindsight import lead_in

# The cache's module is imported late, since an engine without a compiler has no use for it.


@cache
def compile_kernels() -> None:
    """Compile them, or load them from the cache."""
    from ..runtime.cache import mark_complete

    deal = Deal.shuffled(seed=0)
    with forced(compiled=True):
        analysis = Analysis(deal.view(deal.turn))
        analysis.roll_out(list(analysis.policy()), 1)
        analysis.belief()
        analysis.match_pressure()
        lead_in(deal, [0])
    mark_complete(Path(rollouts.__file__))


def kernels_are_cached() -> bool:
    from ..runtime.cache import is_complete

    return is_complete(Path(rollouts.__file__))


def cache_lock_path() -> Path | None:
    """Name a file by which processes can take turns to compile, or `None` if there is no cache."""
    from ..runtime.cache import LOCK_NAME, cache_folder

    folder = cache_folder()
    return folder and folder / LOCK_NAME
