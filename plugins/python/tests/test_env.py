import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import ecsnake

ROOT = Path(__file__).parents[3]
BINARY = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "ecsnake"
UP, RIGHT, DOWN, LEFT = range(4)
ROUNDS = [
    {"size": "10x10"},
    {"size": (8, 6), "wrap": True, "food": 3, "observation": "features"},
    {"level": "twins", "modifiers": ["bonus", "shield"]},
    {"size": "12x12", "opponents": ["greedy", "random"]},
    {"mode": "battlesnake", "opponents": "greedy", "options": {"food-chance": 50}},
]


def make(**arguments):
    return gym.make("ecsnake/Snake-v0", **arguments)


def command(*arguments):
    return subprocess.run([BINARY, *arguments], capture_output=True, text=True, check=True).stdout


def play(env, choose):
    total, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        _, reward, terminated, truncated, info = env.step(choose())
        total += reward
    return total, terminated, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", ROUNDS)
def test_gymnasium_finds_no_fault(arguments):
    check_env(make(**arguments).unwrapped)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("arguments", ROUNDS)
def test_the_vector_is_gymnasiums_own_loop_over_single_ones(arguments, threads):
    native = gym.make_vec("ecsnake/Snake-v0", 5, threads=threads, **arguments)
    loop = gym.make_vec("ecsnake/Snake-v0", 5, vectorization_mode="sync", **arguments)
    assert isinstance(native, ecsnake.SnakeVectorEnv)
    assert data_equivalence(native.reset(seed=3), loop.reset(seed=3), exact=True)
    for actions in np.random.default_rng(0).integers(4, size=(150, 5)):
        np.testing.assert_equal(native.step(actions), loop.step(actions))


def test_a_seed_is_the_round_of_sim_and_a_teacher_plays_it_the_same(tmp_path):
    result = json.loads(command("sim", "--size", "6x6", "--seed", "7", "--json"))
    env = make(size="6x6", rewards={"win": 100, "step": -1})
    env.reset(seed=7)
    total, terminated, info = play(env, env.unwrapped.advice)
    assert (total, terminated, info["length"]) == (33 + 100 - result["moves"], True, 36)
    env.unwrapped.save_replay(tmp_path / "won.json")
    verdict = command("replay", tmp_path / "won.json", "--verify")
    assert f"verified, {result['moves']} moves, score 330" in verdict


@pytest.mark.parametrize("arguments", ROUNDS)
def test_any_episode_verifies(arguments, tmp_path):
    env = make(**arguments)
    env.reset(seed=1)
    env.action_space.seed(1)
    play(env, env.action_space.sample)
    env.unwrapped.save_replay(tmp_path / "random.json")
    assert "verified" in command("replay", tmp_path / "random.json", "--verify")


def test_a_crash_terminates_and_hunger_truncates():
    env = make(size="10x10")
    assert env.reset(seed=0)[1]["action_mask"].tolist() == [1, 1, 1, 0]
    total, terminated, info = play(env, lambda: UP)
    assert (total, terminated, info["cause"]) == (-1, True, "wall")
    env = make(size="10x10", hunger_limit=3)
    env.reset(seed=0)
    assert [env.step(UP)[2:4] for _ in range(3)] == [(False, False)] * 2 + [(False, True)]


def test_what_is_shown_is_the_board(tmp_path):
    (tmp_path / "den.txt").write_text("..@.#\n1...1\n")
    arguments = {"level": tmp_path / "den.txt", "food": 9}
    env = make(render_mode="ansi", **arguments)
    grid, _ = env.reset(seed=0)
    assert env.render() == "oooo@@**##\n%%******%%\n"
    assert grid[1, 0].tolist() == [86, 171, 255, 0, 0]
    features, _ = make(observation="features", **arguments).reset(seed=0)
    assert features[:8].tolist() == [0, 1, 1, 0, 0, 1, 0, 0]
    env = make(render_mode="rgb_array", **arguments)
    env.reset(seed=0)
    assert env.render().shape == (128, 320, 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"size": "3x3"}, "4x4"),
        ({"mode": "chess"}, "no mode"),
        ({"mode": "versus"}, "2 to 8"),
        ({"level": "missing.txt"}, "missing.txt"),
        ({"size": "7x7", "opponents": "cycle"}, "no cycle"),
        ({"observation": "sound"}, "'grid' or 'features'"),
    ],
)
def test_a_bad_argument_is_an_exception_in_the_games_words(arguments, message):
    with pytest.raises(ValueError, match=message):
        make(**arguments)


def test_a_bad_call_is_an_exception_and_changes_nothing():
    env, envs = make(size="6x6"), gym.make_vec("ecsnake/Snake-v0", 2, size="6x6")
    for call in (lambda: env.step(0), env.unwrapped.advice, lambda: envs.step([0, 0])):
        with pytest.raises(RuntimeError, match="reset first"):
            call()
    env.reset(seed=0)
    first, _ = envs.reset(seed=0)
    for call in (
        lambda: env.step(4),
        lambda: env.unwrapped.advice("nobody"),
        lambda: envs.step([0, -1]),
        lambda: envs.step([0]),
        lambda: envs.step([0.5, 1]),
        lambda: gym.make_vec("ecsnake/Snake-v0", 10**9),
    ):
        with pytest.raises(ValueError):
            call()
    assert envs.step([RIGHT, RIGHT])[0][0, 0].argmax() == first[0, 0].argmax() + 1


def test_other_threads_run_while_it_steps():
    envs = gym.make_vec("ecsnake/Snake-v0", 8, opponents="rival", threads=1)
    envs.reset(seed=0)
    interval, go, ran = sys.getswitchinterval(), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    # Python now never takes the GIL away, so only a step can let the other thread in.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(envs.step([UP] * 8) and ran for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        other.join()
