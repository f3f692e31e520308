"""This Gymnasium environment steps thousands of deals in one call."""

from typing import Any

import numpy as np
from gymnasium import vector
from gymnasium.error import ResetNeeded
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ginromi.bots.rng import is_integer
from ginromi.engine.kernels.env import encoding
from ginromi.engine.kernels.env.batch import DealBatch
from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError, IllegalMoveError
from ginromi.game.rules import DEFAULT_PRESET, Rules, as_rules
from ginromi.game.scoring import worst_loss

from .episode import REWARDS, check_option
from .observation import SIZE, Observation, action_space, observation_space, rule_numbers

_MOST_DEALS = 100_000
Array = NDArray[Any]


class VectorEnv(vector.VectorEnv[Observation, Any, Array]):
    metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        rules: Rules | str = DEFAULT_PRESET,
        opponent: str | None = "simple",
        reward: str = "points",
        match: bool = False,
        render_mode: None = None,
    ) -> None:
        check_option("match", match, [False])
        check_option("render_mode", render_mode, [None])
        check_option("opponent", opponent, [*DealBatch.OPPONENTS])
        check_option("reward", reward, REWARDS)
        if not is_integer(num_envs) or not 1 <= num_envs <= _MOST_DEALS:
            raise GinromiError(
                "usage",
                "{name} must be a whole number from {least} to {most}",
                name="num_envs",
                least=1,
                most=_MOST_DEALS,
            )
        rules, count = as_rules(rules), int(num_envs)
        self.num_envs, self._for_the_lead = count, reward == "lead"
        self.single_observation_space = observation_space()
        self.single_action_space = action_space()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._rule_numbers = np.array(rule_numbers(rules, None, 0), np.float32)
        self._forfeit = worst_loss(rules, Card("AC"))  # Before any doubling.
        self._batch, self._self_play = DealBatch(rules, count, opponent), opponent is None
        self._dealt = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_option("options", options or None, [None])
        super().reset(seed=seed)
        self._batch.reset(self.np_random.integers(2**63, size=self.num_envs))
        self._dealt = True
        seen, *_, info = self.step(np.zeros(self.num_envs, np.int64))
        return seen, info

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if not self._dealt:
            raise ResetNeeded("call reset() first")
        count, actions = self.num_envs, np.asarray(actions)
        if actions.shape != (count,) or actions.dtype.kind not in "iu":
            raise IllegalMoveError(
                "not_actions", "give {count} whole numbers, one for each deal", count=count
            )
        movers, illegal, over, turns, points, factors = self._batch.step(actions.astype(np.int64))
        each = np.arange(count)
        if not self._self_play:
            movers[:] = 0
        points[each, movers] -= illegal * self._forfeit * factors
        rewards = points[each, movers] - self._for_the_lead * points[each, 1 - movers]
        seats, numbers = np.where(over, movers, turns), np.zeros((count, SIZE), np.float32)
        history, mask = self._batch.observe(seats, numbers)
        numbers[:, encoding.FIRST_RULE :] = self._rule_numbers
        seen: Observation = {"observation": numbers, "history": history, "action_mask": mask}
        info = {"seat": seats, "points": points, "illegal": illegal.astype(bool)}
        return seen, rewards.astype(np.float64), over, np.zeros(count, bool), info


def vector_env(
    num_envs: int,
    rules: Rules | str = DEFAULT_PRESET,
    *,
    opponent: str | None = "simple",
    reward: str = "points",
) -> VectorEnv:
    """Make an environment of many deals at once, in which an episode is one deal.

    The learner sits in seat 0. With `opponent=None`, it plays both seats.
    """
    return VectorEnv(num_envs, rules, opponent, reward)
