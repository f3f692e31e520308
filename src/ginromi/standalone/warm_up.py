"""Loads all that play needs. The browser then saves Python's memory, and later starts from that."""

import gc
from importlib import import_module

from ginromi import bots
from ginromi.app.coach.lesson import guided_deal
from ginromi.game.deal import Deal


def warm_up() -> None:
    for module in ("ginromi.standalone.worker", "ginromi.coach.review"):
        import_module(module)
    bots.create(bots.DEFAULT, seed=0).choose(Deal.shuffled(seed=0, dealer=1).view(0))
    guided_deal()
    # The collector need never again look through what is loaded for good.
    gc.collect()
    gc.freeze()
