"""Compares the environments' speed with RLCard's and OpenSpiel's on one core, using random moves.

It needs `pip install rlcard`, which `make benchmark` does.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel
import rlcard

from ginromi import rl

from .engine import compare

_SECONDS = 2
_DEALS = 4096
_rng = random.Random(1)


def rate(play: Callable[[], int]) -> float:
    started, steps = time.perf_counter(), 0
    while time.perf_counter() < started + _SECONDS:
        steps += play()
    return steps / (time.perf_counter() - started)


def aec() -> Callable[[], int]:
    env = rl.env(rules="gin")
    env.reset(seed=1)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            assert seen
            env.step(None if ended else _rng.choice(seen["action_mask"].nonzero()[0]))
            steps += not ended
        return steps

    return play


def rl_card() -> Callable[[], int]:
    env = rlcard.make("gin-rummy", config={"seed": 1})

    def play() -> int:
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(_rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return play


def vector(opponent: str | None) -> Callable[[], int]:
    """Return a function that steps the vector environment, and counts the agent's moves.

    The built-in opponent's moves do not count, and nor do the steps that only start a new deal.
    """
    env, rng = rl.vector_env(_DEALS, "gin", opponent=opponent), np.random.default_rng(1)
    seen, _ = env.reset(seed=1)
    # Drawing 107 numbers a deal would take longer than the step, so the draws are used again.
    draws = rng.integers(1, 128, (64, *seen["action_mask"].shape), np.int8)

    def play() -> int:
        nonlocal seen
        mask = seen["action_mask"]
        moves = int(seen["observation"][:, rl.FIELDS["my_turn"]].sum())
        seen, *_ = env.step((mask * _rng.choice(draws)).argmax(axis=1))
        return moves

    return play


def open_spiel() -> Callable[[], int]:
    game = pyspiel.load_game("gin_rummy")

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                steps += 1
            state.apply_action(_rng.choice(state.legal_actions()))
        return steps

    return play


def main() -> None:
    compare("AEC steps", partial(rate, aec()), partial(rate, rl_card()), "RLCard")
    for opponent in (None, "simple", "expert:rollouts=0"):
        ours, theirs = partial(rate, vector(opponent)), partial(rate, open_spiel())
        compare(f"opponent {opponent}: vector steps", ours, theirs, "OpenSpiel")


if __name__ == "__main__":
    main()
