"""Loads all that play needs. The browser then saves Python's memory, and later starts from that.

Pyodide calls such snapshots experimental, so Python starts afresh if one does not load.
"""

import gc
from importlib import import_module

from ginromi.app.lessons.guided_deal import guided_deal
from ginromi.engine import fingerprint


def warm_up() -> None:
    for module in ("ginromi.standalone.worker", "ginromi.coach.moments", "ginromi.bots.levels"):
        import_module(module)
    # This reads the weights. The engine is not run: a snapshot can hold no JavaScript object.
    fingerprint()
    guided_deal()
    # The collector need never again look through what is loaded for good.
    gc.collect()
    gc.freeze()
