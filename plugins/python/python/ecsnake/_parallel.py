"""One game with several learners, as a PettingZoo parallel environment."""

from os import PathLike
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from . import _native
from ._copying import copy_environment
from ._render import METADATA, Renderer
from ._rules import make_rules, observation_space, position_in, require_seed, round_seed

Observations = dict[str, NDArray[Any]]
Infos = dict[str, dict[str, Any]]
Step = tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]


class SnakeParallelEnv(ParallelEnv[str, NDArray[Any], SupportsIndex]):  # type: ignore[misc]
    """The agents `snake_0`, `snake_1` and so on take the first seats, and any opponents the rest.

    Each agent sees the round as the learner of a `SnakeEnv` would from its seat.
    """

    metadata = {**METADATA, "name": "ecsnake_v0"}

    def __init__(self, snakes: int = 2, render_mode: str | None = None, **arguments: Any) -> None:
        rules = make_rules(snakes, **arguments)
        self._game = _native.Single(rules)
        self._renderer = Renderer(render_mode, rules.planes)
        self._seats = {f"snake_{seat}": seat for seat in range(snakes)}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {agent: observation_space(rules) for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(4) for agent in self._seats}
        self.state_space = spaces.Box(0, 255, (snakes, *rules.board_shape), np.uint8)
        self.np_random, _ = seeding.np_random()
        self.is_modelled = rules.is_modelled

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if seed is not None:
            self.np_random, _ = seeding.np_random(seed)
        self._game.reset(round_seed(seed, self.np_random), position_in(options))
        self.agents = list(self.possible_agents)
        observations, _, _, _, infos = self._results()
        return observations, infos

    def step(self, actions: dict[str, SupportsIndex]) -> Step:
        """A living snake that is given no action goes straight on."""
        for agent in actions:
            if agent not in self._seats:
                raise ValueError(f"there is no agent {agent!r}")
        living = [agent for agent in self.agents if agent in actions]
        self._game.step_seats([(self._seats[agent], actions[agent]) for agent in living])
        return self._results()

    def state(self) -> NDArray[np.uint8]:
        """The planes of the whole board, as each of `possible_agents` sees them."""
        return np.stack([self._game.board(seat) for seat in self._seats.values()])

    def render(self) -> Any:
        """The board as `snake_0` sees it."""
        if self.render_mode is None:
            return None
        return self._renderer.render(self._game.board(0))

    def advice(self, agent: str, bot: str = "rival") -> int:
        """The action that a bundled bot would take now in this agent's seat."""
        return self._game.advice(self._seats[agent], bot)

    def reseed(self, seed: int) -> None:
        """From now on other food falls, drawn from this seed. It is for a copy to plan on."""
        self._game.reseed(require_seed(seed))

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `ecsnake replay`."""
        self._game.save_replay(path)

    def __deepcopy__(self, memo: dict[int, Any]) -> "SnakeParallelEnv":
        return copy_environment(self, memo)

    def _results(self) -> Step:
        """Reports on the agents that were playing, and retires those that have finished."""
        observations: Observations = {}
        rewards: dict[str, float] = {}
        terminations: dict[str, bool] = {}
        truncations: dict[str, bool] = {}
        infos: Infos = {}
        for agent in list(self.agents):
            observation, reward, terminated, truncated, info = self._game.observe(
                self._seats[agent]
            )
            observations[agent] = observation
            rewards[agent] = reward
            terminations[agent] = terminated
            truncations[agent] = truncated
            infos[agent] = info
            if terminated or truncated:
                self.agents = [other for other in self.agents if other != agent]

        if self.render_mode == "human":
            self.render()
        return observations, rewards, terminations, truncations, infos
