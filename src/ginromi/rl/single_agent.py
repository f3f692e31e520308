"""In this Gymnasium environment, the learner sits in seat 0 and plays against one of our bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ginromi import bots
from ginromi.game.errors import IllegalMoveError
from ginromi.game.moves import Move
from ginromi.game.rules import DEFAULT_PRESET, Rules

from .episode import RENDER_MODES, REWARDS, Episode, check_option, reward_of
from .observation import Observation, action_of, action_space, checked, observation_space


def gym_env(
    rules: Rules | str = DEFAULT_PRESET,
    *,
    opponent: str = "simple",
    match: bool = False,
    reward: str = "points",
    render_mode: str | None = None,
) -> gymnasium.Env[Observation, Any]:
    """Do as `gymnasium.make("ginromi/GinRomi-v0", ...)` does, but with no wrapper."""
    options = {"opponent": opponent, "match": match, "reward": reward, "render_mode": render_mode}
    return gymnasium.make("ginromi/GinRomi-v0", rules=rules, **options).unwrapped  # type: ignore[arg-type]


class SingleAgentEnv(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = DEFAULT_PRESET,
        opponent: str = "simple",
        match: bool = False,
        reward: str = "points",
        render_mode: str | None = None,
    ) -> None:
        check_option("reward", reward, REWARDS)
        check_option("render_mode", render_mode, [None, *RENDER_MODES])
        check_option("opponent", opponent.partition(":")[0].lower(), [*bots.NAMES])
        bots.create(opponent)
        self._episode = Episode(rules, match)
        self._opponent, self._for_the_lead = opponent, reward == "lead"
        self.render_mode = render_mode
        self.observation_space = observation_space()
        self.action_space = action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        while True:
            deals, moves = map(int, self.np_random.integers(2**63, size=2))
            self._episode.reset(deals)
            self._bot = bots.create(self._opponent, moves)
            # A deal that the opponent ends at once has no step to give its reward in.
            if not self._play_opponent([]):
                return self._observe(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action forfeits: a learner that ignores the mask must not stop the run."""
        episode = self._episode
        action = checked(action)
        try:
            ended = self._play_opponent([episode.play(action)])
        except IllegalMoveError as error:
            loss = episode.forfeit()
            return self._observe(), -float(loss), True, False, {"illegal": str(error)}
        reward = sum(reward_of(each, 0) - self._for_the_lead * reward_of(each, 1) for each in ended)
        info = ended[-1] if ended else {}
        return self._observe(), float(reward), episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask as sb3-contrib's maskable learners ask for it."""
        return self._episode.observe(0)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._episode.render(0, self.render_mode)

    def _play_opponent(self, infos: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Play the opponent's moves, and return the info of each deal that has ended."""
        episode = self._episode
        while not episode.over and episode.turn == 1:
            move = Move.parse(str(self._bot.choose(episode.view(1))))
            infos.append(episode.play(action_of(move)))
        return [each for each in infos if each]

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._episode.observe(0)
