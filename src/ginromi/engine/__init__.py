"""Chooses and rates moves by a network and a search, which run as one WebAssembly module.

These names take the game's values and return plain ones. Only `rl/` and `training/` may look
behind them.
"""

from .errors import EngineError
from .module.calls import Points
from .module.pool import load
from .network.weights import fingerprint
from .search.analysis import Analysis, TurnEnd, is_knock
from .search.best_move import best_move
from .search.hindsight import lead_in, leads_by_draw
from .search.noise import paired_error

__all__ = [
    "Analysis",
    "EngineError",
    "Points",
    "TurnEnd",
    "best_move",
    "fingerprint",
    "is_knock",
    "lead_in",
    "leads_by_draw",
    "load",
    "paired_error",
]
