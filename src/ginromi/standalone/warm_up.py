"""Loads all that play needs. The browser then saves Python's memory, and later starts from that.

Pyodide calls such snapshots experimental, so Python starts afresh if one does not load.
"""

import gc
from importlib import import_module

from ginromi import bots
from ginromi.app.coach.lesson import guided_deal
from ginromi.game.deal import Deal


def warm_up() -> None:
    for module in ("ginromi.standalone.worker", "ginromi.coach.moments"):
        import_module(module)
    bots.create(bots.DEFAULT, seed=0).choose(Deal.shuffled(seed=0, dealer=1).view(0))
    guided_deal()
    # The collector need never again look through what is loaded for good.
    gc.collect()
    gc.freeze()
