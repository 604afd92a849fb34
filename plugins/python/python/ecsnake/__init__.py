"""Snake for reinforcement learning. Importing this registers `ecsnake/Snake-v0` with Gymnasium."""

from typing import TYPE_CHECKING, Any

import gymnasium

from ._rules import Rewards
from ._single import SnakeEnv
from ._vector import SnakeVectorEnv

if TYPE_CHECKING:
    from ._parallel import SnakeParallelEnv

__all__ = ["Rewards", "SnakeEnv", "SnakeVectorEnv", "parallel_env"]

gymnasium.register(
    "ecsnake/Snake-v0",
    entry_point="ecsnake:SnakeEnv",
    vector_entry_point="ecsnake:SnakeVectorEnv",
    # The environment checks these things itself, in far less time than the wrappers take.
    order_enforce=False,
    disable_env_checker=True,
)


def parallel_env(snakes: int = 2, **arguments: Any) -> "SnakeParallelEnv":
    """A PettingZoo environment in which you steer this many snakes. It needs `pettingzoo`."""
    from ._parallel import SnakeParallelEnv

    return SnakeParallelEnv(snakes, **arguments)
