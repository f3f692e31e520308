"""Trains a policy with Stable-Baselines3, on legal moves only, and plays it as a bot.

Run `pip install sb3-contrib`, then `python ppo.py`, and then `ginromi arena ppo:Trained random`.
"""

import sys
from functools import cache
from typing import Any

import torch
from gymnasium.wrappers import FilterObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import ginromi
from ginromi import rl

torch.set_num_threads(1)  # The network is small, and the arena has a process for each core.


def train(steps: int) -> None:
    env = make_vec_env(
        "ginromi/GinRomi-v0",
        n_envs=16,
        env_kwargs={"opponent": "simple", "reward": "lead"},
        wrapper_class=lambda each: FilterObservation(each, ["observation"]),
    )
    env = VecNormalize(env, norm_obs=False)  # PPO wants rewards of about 1, not whole points.
    model = MaskablePPO("MultiInputPolicy", env, n_steps=128, batch_size=256, seed=1, verbose=1)
    model.learn(steps).save("ppo.zip")


@cache
def trained_model() -> Any:
    """A bot is made anew for each game, so its process loads the model only once."""
    return MaskablePPO.load("ppo.zip", device="cpu")


class Trained:
    def __init__(self, seed: int) -> None:
        self.model = trained_model()

    def choose(self, view: ginromi.View) -> ginromi.Move:
        seen = rl.observe(view)
        numbers, mask = {"observation": seen["observation"]}, seen["action_mask"]
        action, _ = self.model.predict(numbers, action_masks=mask, deterministic=True)
        return rl.MOVES[int(action)]


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
