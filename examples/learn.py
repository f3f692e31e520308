"""Learns to play from nothing in a few seconds, by the cross-entropy method.

Each deal of a batch is played with other weights, and the next batch's are drawn from around the
best. Run `python learn.py`, and then `ginromi arena learn:Learned random`.
"""

from typing import Any

import numpy as np

import ginromi
from ginromi import rl

DEALS, ROUNDS, ELITE = 1024, 10, 100
DISCARDS, KNOCKS = slice(3, 55), slice(55, 107)


def act(seen: dict[str, Any], weights: Any) -> Any:
    """The legal action with the best score. Both arguments have a row for each deal."""
    hand, top, after, deadwood = (
        seen["observation"][:, rl.FIELDS[name]]
        for name in ("hand", "top", "deadwood_after", "deadwood")
    )
    take, gain, left, knock = weights.T[:, :, None]
    scores = np.zeros(seen["action_mask"].shape)
    least = np.where(hand + top, after, np.inf).min(axis=1, keepdims=True)
    scores[:, :1] = take + gain * (deadwood - least) / 10
    scores[:, DISCARDS], scores[:, KNOCKS] = left * after, left * after + knock
    return np.where(seen["action_mask"], scores, -np.inf).argmax(axis=1)


def learn() -> Any:
    env, chance = rl.vector_env(DEALS, opponent="simple", reward="lead"), np.random.default_rng(1)
    mean, spread = np.zeros(4), np.ones(4)
    for number in range(ROUNDS):
        weights = chance.normal(mean, spread, (DEALS, 4))
        seen, _ = env.reset(seed=number)
        leads, playing = np.zeros(DEALS), np.ones(DEALS, bool)
        while playing.any():
            seen, rewards, ended, _, _ = env.step(act(seen, weights))
            leads, playing = leads + playing * rewards, playing & ~ended
        best = weights[np.argsort(-leads)[:ELITE]]
        mean, spread = best.mean(axis=0), best.std(axis=0)
        print(f"round {number + 1}: {leads.mean():+.1f} points a deal against simple")
    return mean


class Learned:
    def __init__(self, seed: int) -> None:
        self.weights = np.load("learned.npy")

    def choose(self, view: ginromi.View) -> ginromi.Move:
        seen = {name: array[None] for name, array in rl.observe(view).items()}
        return rl.MOVES[int(act(seen, self.weights[None])[0])]


if __name__ == "__main__":
    np.save("learned.npy", learn())
