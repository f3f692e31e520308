"""Thousands of deals a call, on the compiled engine."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ginromi.bots.dice import is_whole
from ginromi.engine import batch, bridge, weights
from ginromi.engine.deal import OVER
from ginromi.engine.encoding import ACTIONS, FIRST_OF_THE_RULES, LONGEST_HISTORY
from ginromi.game.cards import Card
from ginromi.game.errors import GinromiError, IllegalMoveError
from ginromi.game.rules import Rules, as_rules
from ginromi.game.scoring import worst_loss

from .episode import REWARDS, check_option
from .observation import SIZE, Observation, observation_space, rule_numbers

_OPPONENTS = [None, "random", "simple", "expert:rollouts=0"]  # In the engine's order.
_MOST_DEALS = 100_000
Array = NDArray[Any]


class ManyDeals(VectorEnv[Observation, Any, Array]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        rules: Rules | str = "romi",
        opponent: str | None = "simple",
        reward: str = "points",
        match: bool = False,
        render_mode: None = None,
    ) -> None:
        check_option("match", match, [False])
        check_option("render_mode", render_mode, [None])
        check_option("opponent", opponent, _OPPONENTS)
        check_option("reward", reward, REWARDS)
        if not is_whole(num_envs) or not 1 <= num_envs <= _MOST_DEALS:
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
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._rule_numbers = np.array(rule_numbers(rules, None, 0), np.float32)
        self._forfeit = worst_loss(rules, Card("AC"))  # Before any doubling.
        blank, kind = bridge.blank_deals([rules]), _OPPONENTS.index(opponent)
        histories = np.zeros((count, 2, LONGEST_HISTORY), np.uint8)
        dice, lengths = np.zeros((count, 1), np.int64), np.zeros(count, np.int64)
        self._batch = batch.Batch(blank, blank.repeat(count), dice, histories, lengths, kind)
        self._network = weights.shipped() if kind == batch.NETWORK else None
        self._dealt = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_option("options", options or None, [None])
        super().reset(seed=seed)
        self._batch.dice[:, 0] = self.np_random.integers(2**63, size=self.num_envs)
        self._batch.deals["phase"], self._dealt = OVER, True
        seen, *_, info = self.step(np.zeros(self.num_envs, np.int64))
        return seen, info

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if not self._dealt:
            raise ResetNeeded("call reset() first")
        count, deals, actions = self.num_envs, self._batch.deals, np.asarray(actions)
        if actions.shape != (count,) or actions.dtype.kind not in "iu":
            raise IllegalMoveError(
                "not_actions", "give {count} whole numbers, one for each deal", count=count
            )
        movers, illegal = np.empty((2, count), np.int64)
        batch.step(self._batch, self._network, actions.astype(np.int64), movers, illegal)
        over, points, each = deals["phase"] == OVER, deals["points"].copy(), np.arange(count)
        if self._batch.opponent != batch.NOBODY:
            movers[:] = 0
        points[each, movers] -= illegal * self._forfeit * deals["factor"]
        rewards = points[each, movers] - self._for_the_lead * points[each, 1 - movers]
        seats = np.where(over, movers, deals["turn"])
        numbers = np.zeros((count, SIZE), np.float32)
        history = np.zeros((count, LONGEST_HISTORY), np.uint8)
        mask = np.zeros((count, ACTIONS), np.int8)
        batch.observe(self._batch, seats, numbers, history, mask)
        numbers[:, FIRST_OF_THE_RULES:] = self._rule_numbers
        seen: Observation = {"observation": numbers, "history": history, "action_mask": mask}
        info = {"seat": seats, "points": points, "illegal": illegal.astype(bool)}
        return seen, rewards.astype(np.float64), over, np.zeros(count, bool), info


def vector_env(
    num_envs: int,
    rules: Rules | str = "romi",
    *,
    opponent: str | None = "simple",
    reward: str = "points",
) -> VectorEnv[Observation, Any, Array]:
    """Lone deals as seat 0. With no opponent, each step is that of the seat to move."""
    return ManyDeals(num_envs, rules, opponent, reward)
