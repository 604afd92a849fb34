"""Many games, stepped in one native call."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._render import METADATA, Renderer
from ._rules import (
    make_rules,
    observation_space,
    position_in,
    require_positive,
    require_seed,
    round_seed,
)
from ._single import allow_some

Array = NDArray[Any]
Steps = tuple[Array, Array, Array, Array, dict[str, Any]]


class SnakeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """As that many of `SnakeEnv`. By default, an ended episode is reset on the next step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        threads: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        require_positive("threads", threads)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        rules = make_rules(1, **arguments)
        self.is_modelled = rules.is_modelled
        self._games = _native.Batch(rules, num_envs, threads or os.cpu_count() or 1)
        self._renderer = Renderer(render_mode, rules.planes)
        self.render_mode = render_mode
        self.num_envs = num_envs
        self.single_observation_space = observation_space(rules)
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

        self._has_ended = np.zeros(num_envs, dtype=np.bool_)
        # Each environment draws its rounds from a generator of its own, as a `SnakeEnv` does.
        self._generators: list[np.random.Generator] = []
        self._parent_generator: np.random.Generator | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Environment i gets the seed `seed + i`, as game i of `ecsnake sim` does."""
        # Whatever can be refused comes first, so that a bad call changes nothing.
        mask = self._reset_mask(options or {})
        seeds = self._seed_for_each(seed)
        seeded = {
            index: seeding.np_random(given)[0]
            for index, given in enumerate(seeds)
            if given is not None and mask[index]
        }

        if isinstance(seed, int):
            super().reset(seed=seed)
        self._follow_np_random()
        for index, generator in seeded.items():
            self._generators[index] = generator

        rounds = [
            (index, round_seed(seeds[index], self._generators[index]))
            for index in np.flatnonzero(mask).tolist()
        ]
        observations, _, _, _, info = self._games.reset(rounds, position_in(options))
        self._has_ended &= ~mask
        for key in info:
            if key.startswith("_"):
                info[key] = mask.copy()
        if self.render_mode == "human":
            self.render()
        return observations, info

    def step(self, actions: ArrayLike) -> Steps:
        chosen = np.asarray(actions)
        is_well_formed = chosen.shape == (self.num_envs,) and chosen.dtype.kind in "iu"
        if not is_well_formed or chosen.min() < 0 or chosen.max() > 3:
            raise ValueError(f"actions are {self.num_envs} whole numbers, 0 to 3, not {actions!r}")

        if self.autoreset_mode == AutoresetMode.DISABLED and self._has_ended.any():
            ended = np.flatnonzero(self._has_ended).tolist()
            raise RuntimeError(f"environments {ended} have ended: reset them with a reset_mask")

        self._follow_np_random()
        result = self._games.step(chosen.astype(np.int64, copy=False), self._next_rounds())
        _, _, terminated, truncated, _ = result
        self._has_ended = terminated | truncated
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._has_ended.any():
            result = self._reset_at_once(result)
        if self.render_mode == "human":
            self.render()
        return result

    def render(self) -> Any:
        """A picture of each environment. In the terminal, only the first is drawn."""
        if self.render_mode is None:
            return None
        boards = self._games.boards()
        if self.render_mode == "human":
            return self._renderer.render(boards[0])
        return tuple(self._renderer.render(board) for board in boards)

    def action_masks(self) -> NDArray[np.bool_]:
        """The safe actions in each environment. Where none is safe, all are allowed."""
        return allow_some(np.array(self._games.action_masks()))

    def advice(self, bot: str = "autopilot") -> NDArray[np.int64]:
        """The action that a bundled bot would take now, in each environment."""
        return np.array(self._games.advice(bot), dtype=np.int64)

    def reseed(self, seed: int) -> None:
        """From now on other food falls. Environment i draws it from `seed + i`."""
        self._games.reseed([require_seed(seed + index) for index in range(self.num_envs)])

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        """Writes one environment's episode so far, for `ecsnake replay`."""
        self._games.save_replay(index, path)

    def _next_rounds(self) -> list[tuple[int, int]]:
        """The index of each environment that has ended, with its next seed."""
        ended = np.flatnonzero(self._has_ended).tolist()
        return [(index, round_seed(None, self._generators[index])) for index in ended]

    def _reset_at_once(self, result: Steps) -> Steps:
        """What the ended episodes last showed goes into the info, as Gymnasium lays it out."""
        last_observations, rewards, terminated, truncated, last_info = result
        ended = self._has_ended
        observations, _, _, _, info = self._games.reset(self._next_rounds(), None)
        self._has_ended = np.zeros_like(ended)

        info["final_obs"] = np.full(self.num_envs, None, dtype=object)
        for index in np.flatnonzero(ended):
            info["final_obs"][index] = last_observations[index]
        for values in last_info.values():
            values[~ended] = None if values.dtype == object else 0
        info["final_info"] = last_info
        info["_final_obs"] = ended.copy()
        info["_final_info"] = ended.copy()
        return observations, rewards, terminated, truncated, info

    def _reset_mask(self, options: dict[str, Any]) -> NDArray[np.bool_]:
        if "reset_mask" not in options:
            return np.ones(self.num_envs, dtype=np.bool_)
        mask = np.asarray(options["reset_mask"])
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask is {self.num_envs} booleans, not {mask!r}")
        return mask

    def _seed_for_each(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int):
            return range(seed, seed + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} environments")
        return seed

    def _follow_np_random(self) -> None:
        """Derives new generators whenever `np_random` has been replaced."""
        if self._parent_generator is not self.np_random:
            self._parent_generator = self.np_random
            seeds = self.np_random.integers(2**63, size=self.num_envs)
            self._generators = [np.random.default_rng(seed) for seed in seeds]
