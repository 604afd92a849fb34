"""The memory that environments take, and the time that a copy takes. It needs Linux."""

import copy
import timeit
from functools import partial
from pathlib import Path

import gymnasium as gym
import numpy as np

from ecsnake import SnakeEnv

ENVIRONMENTS = 1_024
COPIES = 1_000


def resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1_000


def measure_memory() -> None:
    before = resident_megabytes()
    envs = gym.make_vec("ecsnake/Snake-v0", ENVIRONMENTS, size="10x10")
    envs.reset(seed=0)
    for actions in np.random.default_rng(0).integers(4, size=(100, ENVIRONMENTS)):
        envs.step(actions)
    print(f"{ENVIRONMENTS:,} environments: {resident_megabytes() - before:.1f} MB")


def measure_copies() -> None:
    env = gym.make("ecsnake/Snake-v0", size="20x20")
    snake = env.unwrapped
    assert isinstance(snake, SnakeEnv)
    env.reset(seed=0)
    for move in range(5_001):
        if move in (0, 5_000):
            for name, original in (("as made", env), ("unwrapped", snake)):
                runs = timeit.repeat(partial(copy.deepcopy, original), number=COPIES)
                print(f"a copy at move {move:,}, {name}: {min(runs) / COPIES * 1_000:.3f} ms")
        env.step(snake.advice())


if __name__ == "__main__":
    measure_memory()
    measure_copies()
