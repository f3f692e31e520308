"""Compares the compiled kernels' speed with OpenSpiel's on one core: deadwood, and deals."""

import statistics
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

from ginromi import Rules
from ginromi.engine.kernels.blanks import blank_deals
from ginromi.engine.kernels.env.baselines import simple_deals
from ginromi.engine.kernels.rules.hands import deadwoods

from .deals_per_second import play_open_spiel

ROUNDS = 5
HANDS, THEIR_HANDS = 1_000_000, 100_000
DEALS, THEIR_DEALS = 200_000, 300


def rate(work: Callable[[], object], count: int) -> float:
    started = time.perf_counter()
    work()
    return count / (time.perf_counter() - started)


def compare(
    unit: str, ours: Callable[[], float], theirs: Callable[[], float], name: str = "OpenSpiel"
) -> None:
    ours()  # Compiles.
    rounds = [(ours(), theirs()) for _ in range(ROUNDS)]
    mine, peer = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratios = [a / b for a, b in rounds]
    print(
        f"{unit}/s: ginromi {mine:,.0f}, {name} {peer:,.0f},"
        f" ratio {statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
    )


def main() -> None:
    deck = np.tile(np.arange(52, dtype=np.int8), (HANDS, 1))
    hands = np.random.default_rng(1).permuted(deck, axis=1)[:, :10].astype(np.int64)
    masks, lists = (1 << hands // 13 * 16 + hands % 13).sum(axis=1), hands[:THEIR_HANDS].tolist()
    least = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    if deadwoods(masks)[:THEIR_HANDS].tolist() != list(map(least, lists)):
        raise SystemExit("The engine and OpenSpiel disagree on some hand's deadwood.")
    compare(
        "hands",
        partial(rate, lambda: deadwoods(masks), HANDS),
        partial(rate, lambda: list(map(least, lists)), THEIR_HANDS),
    )
    gin = blank_deals([Rules.preset("gin")])
    compare(
        "deals",
        partial(rate, lambda: simple_deals(gin, np.array([1]), DEALS), DEALS),
        partial(rate, lambda: play_open_spiel(range(THEIR_DEALS)), THEIR_DEALS),
    )


if __name__ == "__main__":
    main()
