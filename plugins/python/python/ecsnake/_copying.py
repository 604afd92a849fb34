"""Copies of environments, which a planner makes by the thousand."""

import copy
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec

from ._render import Renderer

T = TypeVar("T")


def copy_environment(env: T, memo: dict[int, Any]) -> T:
    """As `copy.deepcopy`, but it shares what never changes."""
    twin = memo[id(env)] = copy.copy(env)
    vars(twin).update({name: _copy_part(part, memo) for name, part in vars(env).items()})
    return twin


def _copy_part(part: Any, memo: dict[int, Any]) -> Any:
    if isinstance(part, EnvSpec | Renderer):
        return part
    if isinstance(part, spaces.Box | spaces.Discrete):
        # All that changes in these is the generator that samples them.
        space = copy.copy(part)
        space._np_random = _copy_part(part._np_random, memo)
        return space
    if isinstance(part, np.random.Generator) and id(part) not in memo:
        memo[id(part)] = _copy_generator(part)
    return copy.deepcopy(part, memo)


def _copy_generator(generator: np.random.Generator) -> np.random.Generator:
    bits = generator.bit_generator
    twin = type(bits)(copy.copy(bits.seed_seq))  # type: ignore[arg-type]
    twin.state = bits.state
    return np.random.Generator(twin)
