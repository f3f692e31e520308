"""Plays the rules fast, and chooses moves by a network. Without Numba, it runs as plain Python.

Only `training/` may look behind these names, which take the game's values and return plain ones.
"""

from .env import encoding
from .env.batch import DealBatch
from .env.single import SingleDeal
from .network.weights import fingerprint
from .runtime import Floats
from .runtime.jit import is_compiled, plain_python, use_compiler
from .search.analysis import Analysis, TurnEnd, is_knock, paired_errors
from .search.best_move import best_move, close_moves
from .search.hindsight import draws_to_try, lead_in, leads_by_draw
from .search.precompile import cache_lock_path, compile_kernels, kernels_are_cached

__all__ = [
    "Analysis",
    "DealBatch",
    "Floats",
    "SingleDeal",
    "TurnEnd",
    "best_move",
    "cache_lock_path",
    "close_moves",
    "compile_kernels",
    "draws_to_try",
    "encoding",
    "fingerprint",
    "is_compiled",
    "is_knock",
    "kernels_are_cached",
    "lead_in",
    "leads_by_draw",
    "paired_errors",
    "plain_python",
    "use_compiler",
]
