"""Many games, stepped in one native call."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native, _render
from ._round import make_round

Array = NDArray[Any]


class SnakeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """As that many of `SnakeEnv`. An episode that has ended is reset on the next step."""

    metadata = {**_render.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        threads: int | None = None,
        render_mode: str | None = None,
        **round_: Any,
    ) -> None:
        if threads is not None and threads < 1:
            raise ValueError(f"threads is at least 1, not {threads}")
        rules, as_features, self.single_observation_space = make_round(**round_)
        self._games = _native.Batch(rules, as_features, num_envs, threads or os.cpu_count() or 1)
        self.num_envs = num_envs
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = _render.checked(render_mode)
        self._has_seeds = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Environment i gets the seed `seed + i`, as game i of `ecsnake sim` does."""
        if options:
            raise ValueError(f"reset takes no options, not {options!r}")
        seeds: list[int | None]
        if isinstance(seed, int):
            super().reset(seed=seed)
            seeds = list(range(seed, seed + self.num_envs))
        else:
            seeds = [None] * self.num_envs if seed is None else list(seed)
        if not self._has_seeds:
            seeds = [int(self.np_random.integers(2**63)) if it is None else it for it in seeds]
        self._has_seeds = False
        observations, _, _, _, info = self._games.reset(seeds)
        self._has_seeds = True
        return observations, info

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        chosen = np.asarray(actions)
        if chosen.ndim != 1 or chosen.dtype.kind not in "iu":
            raise ValueError(f"actions are {self.num_envs} whole numbers, not {actions!r}")
        return self._games.step(chosen.astype(np.int64, copy=False))

    def render(self) -> Any:
        mode = self.render_mode
        return mode and tuple(_render.picture(grid, mode) for grid in self._games.grid())

    def advice(self, bot: str = "autopilot") -> NDArray[np.int64]:
        """The action that a bundled bot would take now, in each environment."""
        return np.array(self._games.advice(bot), dtype=np.int64)

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        """Writes one environment's episode so far, for `ecsnake replay`."""
        self._games.save_replay(index, path)
