"""From an environment's arguments to the round that `ecsnake sim` makes of the same flags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from typing import Any, Literal, NamedTuple

import numpy as np
from gymnasium import spaces

from . import _native


@dataclass(frozen=True)
class Rewards:
    """What a step earns. `food` is for each ten points, and `step` is for every move."""

    food: float = 1.0
    death: float = -1.0
    win: float = 1.0
    step: float = 0.0


class Round(NamedTuple):
    rules: _native.Rules
    as_features: bool
    observation_space: spaces.Box


def _each(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def make_round(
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
    observation: Literal["grid", "features"] = "grid",
    rewards: Rewards | Mapping[str, float] | None = None,
    hunger_limit: int | None = None,
) -> Round:
    if observation not in ("grid", "features"):
        raise ValueError(f"observation is 'grid' or 'features', not {observation!r}")
    if hunger_limit is not None and hunger_limit < 1:
        raise ValueError(f"hunger_limit is at least 1, not {hunger_limit}")
    values = [
        ("mode", mode),
        ("size", "x".join(map(str, size)) if isinstance(size, tuple | list) else size),
        ("level", None if level is None else fspath(level)),
        ("food", food),
        ("difficulty", difficulty),
        *(("with", name) for name in _each(modifiers)),
        *(("bot", name) for name in _each(opponents)),
        *(("option", f"{name}={value}") for name, value in (options or {}).items()),
    ]
    flags = [f"--{flag}={value}" for flag, value in values if value is not None]
    rules = _native.Rules(
        ["ecsnake", "--humans=1", *flags, *(["--wrap"] if wrap else [])],
        rewards if isinstance(rewards, Rewards) else Rewards(**(rewards or {})),
        hunger_limit,
    )
    if observation == "features":
        return Round(rules, True, spaces.Box(0, 1, (rules.feature_count,), np.float32))
    return Round(rules, False, spaces.Box(0, 255, rules.grid_shape, np.uint8))
