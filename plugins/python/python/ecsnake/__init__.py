"""Snake for reinforcement learning. Importing this registers `ecsnake/Snake-v0` with Gymnasium."""

import gymnasium

from ._round import Rewards
from ._single import SnakeEnv
from ._vector import SnakeVectorEnv

__all__ = ["Rewards", "SnakeEnv", "SnakeVectorEnv"]

gymnasium.register(
    "ecsnake/Snake-v0",
    entry_point="ecsnake:SnakeEnv",
    vector_entry_point="ecsnake:SnakeVectorEnv",
    # The environment checks these things itself, in far less time than the wrappers take.
    order_enforce=False,
    disable_env_checker=True,
)
