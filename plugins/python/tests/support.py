import os
import subprocess
from pathlib import Path

import gymnasium as gym

ROOT = Path(__file__).parents[3]
BINARY = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "ecsnake"
UP, RIGHT, DOWN, LEFT = range(4)
HEAD, BODY, FOOD, WALLS, RIVALS, PORTALS, ITEMS = range(7)
ROUNDS = [
    {"size": "10x10"},
    {"size": (8, 6), "wrap": True, "food": 3, "observation": "features"},
    {"level": "twins", "modifiers": ["bonus", "shield"]},
    {"size": "12x12", "opponents": ["greedy", "random"]},
    {"mode": "battlesnake", "opponents": "greedy", "options": {"food-chance": 50}},
    {"size": "6x6", "observation": "image", "window": 5, "max_episode_steps": 4},
]


def make(**arguments):
    return gym.make("ecsnake:ecsnake/Snake-v0", **arguments)


def make_vec(count, **arguments):
    return gym.make_vec("ecsnake:ecsnake/Snake-v0", count, **arguments)


def command(*arguments):
    return subprocess.run([BINARY, *arguments], capture_output=True, text=True, check=True).stdout


def play(env, choose):
    """Returns the total reward, whether it terminated, and the last info."""
    total = 0.0
    while True:
        _, reward, terminated, truncated, info = env.step(choose())
        total += reward
        if terminated or truncated:
            return total, terminated, info
