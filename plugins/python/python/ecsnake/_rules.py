"""From an environment's arguments to its rules."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from typing import Any, Literal

import numpy as np
from gymnasium import spaces

from . import _native

MOST_SNAKES = 8
# From any cell of the largest board, this shows all the rest.
WIDEST_WINDOW = 1999


@dataclass(frozen=True)
class Rewards:
    """What a step earns. `food` is for each ten points, and `step` is for every move."""

    food: float = 1.0
    death: float = -1.0
    win: float = 1.0
    step: float = 0.0


@dataclass(frozen=True)
class RoundRequest:
    """The same choices as a round's flags on the command line."""

    learners: int
    mode: str | None
    size: str | None
    level: str | None
    modifiers: list[str]
    opponents: list[str]
    options: dict[str, str]
    wrap: bool
    food: int | None
    difficulty: str | None


@dataclass(frozen=True)
class Task:
    """What a learner is shown, what it earns, and when it is cut short."""

    observation: str
    window: int | None
    rewards: Rewards
    hunger_limit: int | None
    max_episode_steps: int | None

    def __post_init__(self) -> None:
        if self.observation not in ("grid", "image", "features"):
            raise ValueError(
                f"observation is 'image', 'grid' or 'features', not {self.observation!r}"
            )
        if self.window is not None and self.window not in range(3, WIDEST_WINDOW + 1, 2):
            raise ValueError(f"window is an odd number, 3 to {WIDEST_WINDOW}, not {self.window}")
        if self.window is not None and self.observation == "features":
            raise ValueError("window does not go with observation='features'")
        require_positive("hunger_limit", self.hunger_limit)
        require_positive("max_episode_steps", self.max_episode_steps)


def require_positive(name: str, value: int | None) -> None:
    if value is not None and value < 1:
        raise ValueError(f"{name} is at least 1, not {value}")


def _as_list(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def make_rules(
    learners: int,
    /,
    *,
    mode: str | None = None,
    size: str | tuple[int, int] | None = None,
    level: str | PathLike[str] | None = None,
    modifiers: str | Sequence[str] = (),
    opponents: str | Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    wrap: bool = False,
    food: int | None = None,
    difficulty: str | None = None,
    observation: Literal["grid", "image", "features"] = "grid",
    window: int | None = None,
    rewards: Rewards | Mapping[str, float] | None = None,
    hunger_limit: int | None = None,
    max_episode_steps: int | None = None,
) -> _native.Rules:
    if not 1 <= learners <= MOST_SNAKES:
        raise ValueError(f"snakes is from 1 to {MOST_SNAKES}, not {learners}")
    if isinstance(size, tuple | list):
        size = "x".join(str(side) for side in size)
    if not isinstance(rewards, Rewards):
        rewards = Rewards(**(rewards or {}))

    request = RoundRequest(
        learners=learners,
        mode=mode,
        size=None if size is None else str(size),
        level=None if level is None else fspath(level),
        modifiers=_as_list(modifiers),
        opponents=_as_list(opponents),
        options={name: str(value) for name, value in (options or {}).items()},
        wrap=bool(wrap),
        food=food,
        difficulty=difficulty,
    )
    task = Task(observation, window, rewards, hunger_limit, max_episode_steps)
    return _native.Rules.of(request, task)


def observation_space(rules: _native.Rules) -> spaces.Box:
    shape = tuple(rules.observation_shape)
    is_features = len(shape) == 1
    if is_features:
        return spaces.Box(0, 1, shape, np.float32)
    return spaces.Box(0, 255, shape, np.uint8)


def round_seed(seed: int | None, generator: np.random.Generator) -> int:
    """The seed given, so that the round is that of `ecsnake sim --seed`, or else a drawn one."""
    if seed is not None and seed < 2**64:
        return seed
    return int(generator.bit_generator.random_raw())


def position_in(options: Mapping[str, Any] | None) -> str | None:
    """The `/move` request that a reset is given, as JSON."""
    if not options:
        return None
    position = options.get("position")
    # Other options may be a wrapper's, so only these are surely a mistake.
    if position is None and any(_is_request(value) for value in (options, *options.values())):
        raise ValueError("a /move request goes in options={'position': request}")
    if isinstance(position, bytes):
        position = position.decode()
    if isinstance(position, str):
        return position.removeprefix("\ufeff")
    return None if position is None else json.dumps(position)


def _is_request(value: Any) -> bool:
    return isinstance(value, Mapping) and "board" in value and "you" in value


def require_seed(seed: int) -> int:
    if not 0 <= seed < 2**64:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, not {seed}")
    return seed
