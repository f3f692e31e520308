"""Does and times one task for each line of its input, with whichever ginromi is installed.

It uses only public names, so the last release can run it too. A line is a task and a seed.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ginromi import Match, Rules, bots, rl

PRESETS = ("romi", "gin", "oklahoma", "classic")


def expert_moves(seed: int) -> tuple[float, list[str]]:
    """Ask `expert` for a move in each position of a deal between two `greedy` bots."""
    rules = Rules.preset(PRESETS[seed % len(PRESETS)])
    match, seconds, moves = Match(rules).next_deal(seed), 0.0, []
    expert, greedy = bots.create("expert", seed), bots.create("greedy", seed)
    while not match.deal.result:
        view, started = match.view(match.turn), time.perf_counter()
        moves.append(str(expert.choose(view)))
        seconds += time.perf_counter() - started
        match = match.play(greedy.choose(view))
    return seconds, moves


@cache
def _environment(opponent: str) -> Any:
    return rl.vector_env(1024, "gin", opponent=opponent)


def _steps(opponent: str, steps: int) -> Callable[[int], tuple[float, list[str]]]:
    def run(seed: int) -> tuple[float, list[str]]:
        environment, rng, seconds = _environment(opponent), np.random.default_rng(seed), 0.0
        seen, _ = environment.reset(seed=seed)
        for _ in range(steps):
            actions = (rng.random(seen["action_mask"].shape) * seen["action_mask"]).argmax(axis=1)
            started = time.perf_counter()
            seen, *_ = environment.step(actions)
            seconds += time.perf_counter() - started
        return seconds, []

    return run


TASKS = {
    "expert": expert_moves,
    "against_simple": _steps("simple", 100),
    "against_the_network": _steps("expert:rollouts=0", 20),
}

if __name__ == "__main__":
    for line in sys.stdin:
        task, seed = line.split()
        print(json.dumps(TASKS[task](int(seed))), flush=True)
