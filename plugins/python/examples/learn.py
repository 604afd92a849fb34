"""Learns Snake from nothing with a table of Q-values, and saves a replay of the result."""

import sys
import time
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

import ecsnake

GAMES_AT_ONCE = 64
STEPS = 10_000
DISCOUNT = 0.9
LEARNING_RATE = 0.02
# The first twelve features are 0 or 1: the safe ways, the heading and the ways toward food.
BITS = 1 << np.arange(12)


def state(features: NDArray[Any]) -> Any:
    return features[..., : len(BITS)].astype(np.int64) @ BITS


def learn() -> NDArray[np.float64]:
    envs = gym.make_vec(
        "ecsnake/Snake-v0", GAMES_AT_ONCE, size="10x10", observation="features", threads=1
    )
    values = np.zeros((1 << len(BITS), 4))
    dice = np.random.default_rng(0)
    before = state(envs.reset(seed=0)[0])
    is_playing = np.ones(GAMES_AT_ONCE, dtype=np.bool_)
    meals: list[float] = []
    began = time.perf_counter()

    for step in range(1, STEPS + 1):
        # Epsilon-greedy: every move is random at first, and none from halfway on.
        explores = dice.random(GAMES_AT_ONCE) < 1 - 2 * step / STEPS
        actions = np.where(explores, dice.integers(4, size=GAMES_AT_ONCE), values[before].argmax(1))
        features, rewards, terminated, truncated, info = envs.step(actions)

        # Q-learning. The step after an episode's end only resets it, so that one teaches nothing.
        after = state(features)
        errors = rewards + DISCOUNT * values[after].max(1) * ~terminated - values[before, actions]
        values[before[is_playing], actions[is_playing]] += LEARNING_RATE * errors[is_playing]

        before = after
        is_playing = ~(terminated | truncated)
        meals.extend(info["score"][~is_playing] / 10)
        if step % 1000 == 0:
            print(f"{time.perf_counter() - began:5.1f} s  {np.mean(meals):5.1f} food a game")
            meals.clear()
    return values


def record(values: NDArray[np.float64], path: str) -> None:
    env = ecsnake.SnakeEnv(size="10x10", observation="features")
    features, _ = env.reset(seed=1)
    terminated = truncated = False
    while not (terminated or truncated):
        features, _, terminated, truncated, _ = env.step(values[state(features)].argmax())
    env.save_replay(path)
    print(f"Watch it with: ecsnake replay {path}")


if __name__ == "__main__":
    record(learn(), sys.argv[1] if len(sys.argv) > 1 else "learnt.json")
