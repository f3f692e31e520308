"""Chooses and rates moves by a network and a search, which run as one WebAssembly module.

Import the engine from here, where it works with the game's own types. Only `rl/` and `training/`
may import its inner modules.

Two words recur. A seat's lead is its points in a deal less the opponent's. A deal is played either
for points, to maximise that lead, or for the match, to maximise the chance of winning it.
"""

from .errors import EngineError
from .module.calls import Points
from .module.pool import load
from .network.weights import Weights, fingerprint, shipped
from .network.weights import load as load_weights
from .search.analysis import Analysis, LastMove, after_taking, is_knock, last_moves
from .search.best_move import best_move
from .search.hindsight import lead_in, leads_by_draw
from .search.noise import paired_error
from .search.race import Race

__all__ = [
    "Analysis",
    "EngineError",
    "LastMove",
    "Points",
    "Race",
    "Weights",
    "after_taking",
    "best_move",
    "fingerprint",
    "is_knock",
    "last_moves",
    "lead_in",
    "leads_by_draw",
    "load",
    "load_weights",
    "paired_error",
    "shipped",
]
