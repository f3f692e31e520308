"""Offers environments for reinforcement learning. See `docs/environments.md`."""

try:
    import gymnasium
    import numba  # noqa: F401
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError('ginromi.rl needs an extra; in a clone, run: pip install ".[rl]"') from error

from .multi_agent import env
from .observation import CLASSIC_FIELDS, FIELDS, MOVES, observe
from .single_agent import gym_env
from .vector import vector_env

__all__ = ["CLASSIC_FIELDS", "FIELDS", "MOVES", "env", "gym_env", "observe", "vector_env"]

gymnasium.register(
    "ginromi/GinRomi-v0",
    entry_point="ginromi.rl.single_agent:SingleAgentEnv",
    vector_entry_point="ginromi.rl.vector:VectorEnv",
)
