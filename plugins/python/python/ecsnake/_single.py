"""One game, as a Gymnasium environment."""

from os import PathLike
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native
from ._copying import copy_environment
from ._render import METADATA, Renderer
from ._rules import make_rules, observation_space, position_in, require_seed, round_seed


class SnakeEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """Steer the first snake of any round: 0 is up, 1 right, 2 down and 3 left."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **arguments: Any) -> None:
        rules = make_rules(1, **arguments)
        self.observation_space = observation_space(rules)
        self.action_space = gymnasium.spaces.Discrete(4)
        self.render_mode = render_mode
        self._renderer = Renderer(render_mode, rules.planes)
        self._game = _native.Single(rules)
        self.is_modelled = rules.is_modelled

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        super().reset(seed=seed)
        self._game.reset(round_seed(seed, self.np_random), position_in(options))
        observation, _, _, _, info = self._game.observe(0)
        if self.render_mode == "human":
            self.render()
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        result = self._game.step(action)
        if self.render_mode == "human":
            self.render()
        return result

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return self._renderer.render(self._game.board(0))

    def action_masks(self) -> NDArray[np.bool_]:
        """The safe actions, for sb3-contrib. If none is safe, all are allowed."""
        return allow_some(np.array(self._game.action_mask()))

    def advice(self, bot: str = "autopilot") -> int:
        """The action that a bundled bot would take now."""
        return self._game.advice(0, bot)

    def reseed(self, seed: int) -> None:
        """From now on other food falls, drawn from this seed. It is for a copy to plan on."""
        self._game.reseed(require_seed(seed))

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `ecsnake replay`."""
        self._game.save_replay(path)

    def __deepcopy__(self, memo: dict[int, Any]) -> "SnakeEnv":
        return copy_environment(self, memo)


def allow_some(safe: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A policy needs at least one action to choose from."""
    is_trapped = ~safe.any(axis=-1, keepdims=True)
    allowed: NDArray[np.bool_] = safe | is_trapped
    return allowed
