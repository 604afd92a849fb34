"""One game, as a Gymnasium environment."""

from os import PathLike
from typing import Any, SupportsIndex

import gymnasium
from numpy.typing import NDArray

from . import _native, _render
from ._round import make_round


class SnakeEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """Steer the first snake of any round: 0 is up, 1 right, 2 down and 3 left."""

    metadata = _render.METADATA

    def __init__(self, render_mode: str | None = None, **round_: Any) -> None:
        rules, as_features, self.observation_space = make_round(**round_)
        self.action_space = gymnasium.spaces.Discrete(4)
        self.render_mode = _render.checked(render_mode)
        self._game = _native.Single(rules, as_features)
        self._has_seed = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and not self._has_seed:
            seed = int(self.np_random.integers(2**63))
        self._has_seed = False
        observation, _, _, _, info = self._game.reset(seed)
        self._has_seed = True
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        return self._game.step(action)

    def render(self) -> Any:
        return self.render_mode and _render.picture(self._game.grid(), self.render_mode)

    def advice(self, bot: str = "autopilot") -> int:
        """The action that a bundled bot would take now."""
        return self._game.advice(bot)

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `ecsnake replay`."""
        self._game.save_replay(path)
