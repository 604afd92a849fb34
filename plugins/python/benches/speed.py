"""Steps a second with random actions, resets included, as the best of many runs.

The peer comes from `pip install gymnasium-snake-game`.
"""

import time
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray
from numpy_snake import NumpySnakes

STEPS = 51_200
RUNS = 8
GAMES_AT_ONCE = 256
SNAKE = "ecsnake:ecsnake/Snake-v0"
BATTLESNAKE = {"mode": "battlesnake", "opponents": "random"}


def single(name: str, **arguments: Any) -> Callable[[], None]:
    env = gym.make(name, **arguments)
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(4, size=STEPS).tolist()

    def run() -> None:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return run


def vector(**arguments: Any) -> Callable[[], None]:
    envs = gym.make_vec(SNAKE, GAMES_AT_ONCE, **arguments)
    envs.reset(seed=0)
    return in_batches(envs.step)


def in_batches(step: Callable[[NDArray[np.int64]], object]) -> Callable[[], None]:
    batches = np.random.default_rng(0).integers(4, size=(STEPS // GAMES_AT_ONCE, GAMES_AT_ONCE))

    def run() -> None:
        for actions in batches:
            step(actions)

    return run


def seconds(run: Callable[[], None]) -> float:
    began = time.perf_counter()
    run()
    return time.perf_counter() - began


if __name__ == "__main__":
    runs = {
        "gymnasium-snake-game": single("gymnasium_snake_game:Snake-v1", width=10, height=10),
        "a numpy batch": in_batches(NumpySnakes(GAMES_AT_ONCE, 10).step),
        "ecsnake": single(SNAKE, size="10x10"),
        "ecsnake vector, 1 thread": vector(size="10x10", threads=1),
        "ecsnake vector, 2 threads": vector(size="10x10", threads=2),
        "battlesnake": single(SNAKE, **BATTLESNAKE),
        "battlesnake vector, 1 thread": vector(threads=1, **BATTLESNAKE),
        "battlesnake vector, 2 threads": vector(threads=2, **BATTLESNAKE),
        "with a bonus, on the engine": single(SNAKE, size="10x10", modifiers="bonus"),
    }
    # In turns, so that a busy spell of the machine falls on all alike.
    times = np.array([[seconds(run) for run in runs.values()] for _ in range(RUNS)]).min(axis=0)
    for name, best in zip(runs, times, strict=True):
        print(f"{name:30} {STEPS / best:>10,.0f}  {times[0] / best:.1f}x")
