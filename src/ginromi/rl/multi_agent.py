"""In this PettingZoo environment, both seats move in turn."""

from typing import Any

from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv

from ginromi.game.rules import DEFAULT_PRESET, Rules
from ginromi.game.view import View

from .episode import RENDER_MODES, Episode, check_option, reward_of
from .observation import Observation, action_space, checked, observation_space

_AGENTS = ("player_0", "player_1")


def env(
    rules: Rules | str = DEFAULT_PRESET, *, match: bool = False, render_mode: str | None = None
) -> AECEnv[str, Observation, Any]:
    """Make an environment whose episode is one deal, or with `match` a whole match."""
    return MultiAgentEnv(rules, match, render_mode)


class MultiAgentEnv(AECEnv[str, Observation, Any]):
    """It has none of PettingZoo's wrappers: each would take longer than the step itself."""

    metadata = {"name": "ginromi_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules | str, whole_match: bool, render_mode: str | None) -> None:
        check_option("render_mode", render_mode, [None, *RENDER_MODES])
        self._episode, self.render_mode = Episode(rules, whole_match), render_mode
        self.possible_agents = list(_AGENTS)
        self.observation_spaces = {agent: observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: action_space() for agent in _AGENTS}
        self._rng, _ = np_random()

    def __getattr__(self, name: str) -> Any:
        if name in ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
            raise AttributeError(f"{name} cannot be read before reset()")
        raise AttributeError(name)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng, _ = np_random(int(seed))
        self._episode.reset(int(self._rng.integers(2**63)))
        self.agents = list(_AGENTS)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self._update({})

    def step(self, action: Any) -> None:
        """An illegal action raises, and changes nothing."""
        if self._episode.over and self.agents:
            self._was_dead_step(action)
            return
        if self._episode.over:
            raise ResetNeeded("both seats have left; call reset()")
        info = self._episode.play(checked(action))
        mover = self.agent_selection
        # The other seat keeps its reward and its info until it has had its own turn to see them.
        self._cumulative_rewards[mover], self.infos[mover] = 0, {}
        self._update(info)
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(_AGENTS.index(agent))

    def view(self, agent: str) -> View:
        """Return the agent's view, for a bot to choose from."""
        return self._episode.view(_AGENTS.index(agent))

    def render(self) -> Any:
        return self._episode.render(_AGENTS.index(self.agent_selection), self.render_mode)

    def close(self) -> None:
        pass

    def _update(self, info: dict[str, Any]) -> None:
        episode = self._episode
        self.agent_selection = _AGENTS[episode.turn]
        self.rewards = {agent: reward_of(info, seat) for seat, agent in enumerate(_AGENTS)}
        self.terminations = dict.fromkeys(_AGENTS, episode.terminated)
        self.truncations = dict.fromkeys(_AGENTS, episode.truncated)
        if info:
            self.infos = {agent: dict(info) for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()
