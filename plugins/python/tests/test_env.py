import copy
import json
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import RIGHT, ROUNDS, UP, command, make, play


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", ROUNDS)
def test_gymnasium_finds_no_fault(arguments):
    check_env(make(**arguments).unwrapped)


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


def test_action_masks_are_the_safe_actions_and_never_empty():
    env = make(size="10x10")
    env.reset(seed=0)
    assert env.unwrapped.action_masks().tolist() == [True, True, True, False]
    play(env, lambda: UP)
    assert env.unwrapped.action_masks().all()


def test_the_mask_leaves_out_the_moves_that_a_hazard_makes_fatal():
    env = make(mode="battlesnake", modifiers=["royale"], options={"shrink-every": 2})
    env.reset(seed=4)
    for action in "223012321011230322321032212":
        info = env.step(int(action))[4]

    survives = [copy.deepcopy(env).step(action)[4]["cause"] is None for action in range(4)]
    assert info["action_mask"].tolist() == survives == [0, 1, 0, 0]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("arguments", ROUNDS)
def test_a_copy_is_equal_and_independent(arguments, duplicate):
    def carry_on(env):
        steps = [env.step(env.unwrapped.advice("random")) for _ in range(10)]
        return steps, env.reset()

    env = make(**arguments)
    duplicate(env).reset()
    env.reset(seed=5)
    for _ in range(3):
        env.step(env.unwrapped.advice("random"))
    np.testing.assert_equal(carry_on(duplicate(env)), carry_on(env))


def test_a_pickle_needs_no_level_file(tmp_path):
    (tmp_path / "den.txt").write_text("..@.#\n1...1\n")
    env = make(level=tmp_path / "den.txt")
    (tmp_path / "den.txt").unlink()
    twin = pickle.loads(pickle.dumps(env))
    np.testing.assert_equal(twin.reset(seed=1), env.reset(seed=1))


def test_np_random_decides_the_rounds_that_have_no_seed():
    def rounds(first_seed, generator_seed):
        env = make()
        env.reset(seed=first_seed)
        env.np_random = np.random.default_rng(generator_seed)
        return [env.reset()[0].tolist() for _ in range(3)]

    assert rounds(1, 9) == rounds(2, 9) != rounds(1, 8)


def test_a_seed_may_be_of_any_size():
    env = make()
    first, again, zero = (env.reset(seed=seed)[0].tolist() for seed in (2**64, 2**64, 0))
    assert first == again != zero


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"size": "3x3"}, "4x4"),
        ({"mode": "chess"}, "no mode"),
        ({"mode": "versus"}, "2 to 8"),
        ({"level": "missing.txt"}, "missing.txt"),
        ({"level": "twins", "size": "9x9"}, "does not go with"),
        ({"food": -1}, "1000000"),
        ({"difficulty": "brutal"}, "'hard'"),
        ({"size": "7x7", "opponents": "cycle"}, "no cycle"),
        ({"observation": "sound"}, "'grid' or 'features'"),
        ({"window": 4}, "odd"),
    ],
)
def test_a_bad_argument_is_an_exception_in_the_games_words(arguments, message):
    with pytest.raises(ValueError, match=message):
        make(**arguments)


def test_a_bad_call_is_an_exception_and_changes_nothing():
    env = make(size="6x6")
    for call in (lambda: env.step(0), env.unwrapped.advice):
        with pytest.raises(RuntimeError, match="reset first"):
            call()

    first, _ = env.reset(seed=0)
    for call in (lambda: env.step(4), lambda: env.unwrapped.advice("nobody")):
        with pytest.raises(ValueError):
            call()
    assert env.step(RIGHT)[0][0].argmax() == first[0].argmax() + 1
