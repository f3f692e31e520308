"""PettingZoo's agent-environment cycle: both seats, in turn."""

from typing import Any

from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv

from ginromi.engine.encoding import ACTIONS
from ginromi.game.rules import Rules
from ginromi.game.view import View

from .episode import RENDER_MODES, Episode, check_option
from .observation import Observation, checked, observation_space

_AGENTS = ("player_0", "player_1")


def env(
    rules: Rules | str = "romi", *, match: bool = False, render_mode: str | None = None
) -> AECEnv[str, Observation, Any]:
    """One deal an episode, or with `match` a whole match."""
    return TwoSeats(rules, match, render_mode)


class TwoSeats(AECEnv[str, Observation, Any]):
    """It has none of PettingZoo's wrappers: each would take longer than the step itself."""

    metadata = {"name": "ginromi_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules | str, whole_match: bool, render_mode: str | None) -> None:
        check_option("render_mode", render_mode, [None, *RENDER_MODES])
        self._episode, self.render_mode = Episode(rules, whole_match), render_mode
        self.possible_agents = list(_AGENTS)
        self.observation_spaces = {agent: observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in _AGENTS}
        self._chance, _ = np_random()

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
            self._chance, _ = np_random(int(seed))
        self._episode.reset(int(self._chance.integers(2**63)))
        self.agents = list(_AGENTS)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self._show({})

    def step(self, action: Any) -> None:
        """An illegal action raises, and changes nothing."""
        if self._episode.over and self.agents:
            self._was_dead_step(action)
            return
        if self._episode.over:
            raise ResetNeeded("both seats have left; call reset()")
        news = self._episode.play(checked(action))
        mover = self.agent_selection
        # The other seat keeps its reward and its news until it has had its own turn to see them.
        self._cumulative_rewards[mover], self.infos[mover] = 0, {}
        self._show(news)
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(_AGENTS.index(agent))

    def view(self, agent: str) -> View:
        """For a bot to choose from."""
        return self._episode.view(_AGENTS.index(agent))

    def render(self) -> str | None:
        return self._episode.render(_AGENTS.index(self.agent_selection), self.render_mode)

    def close(self) -> None:
        pass

    def _show(self, news: dict[str, Any]) -> None:
        episode = self._episode
        self.agent_selection = _AGENTS[episode.turn]
        self.rewards = dict(zip(_AGENTS, news.get("points", (0, 0)), strict=True))
        self.terminations = dict.fromkeys(_AGENTS, episode.terminated)
        self.truncations = dict.fromkeys(_AGENTS, episode.truncated)
        if news:
            self.infos = {agent: dict(news) for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()
