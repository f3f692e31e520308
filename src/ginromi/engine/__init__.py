"""Plays the rules fast, and chooses moves by a network. It is compiled where Numba is installed.

Only `training/` may look behind these names, which take the game's values and return plain ones.
"""

from .env import encoding
from .env.batch import DealBatch
from .env.single import SingleDeal
from .network.weights import fingerprint
from .runtime import Floats
from .runtime.jit import is_compiled, plain_python
from .search.analysis import Analysis, TurnEnd, is_knock, paired_errors
from .search.best_move import best_move, rival_of
from .search.hindsight import lead_in, leads_by_draw

__all__ = [
    "Analysis",
    "DealBatch",
    "Floats",
    "SingleDeal",
    "TurnEnd",
    "best_move",
    "encoding",
    "fingerprint",
    "is_compiled",
    "is_knock",
    "lead_in",
    "leads_by_draw",
    "paired_errors",
    "plain_python",
    "rival_of",
]
