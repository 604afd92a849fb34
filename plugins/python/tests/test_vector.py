import copy
import multiprocessing
import pickle
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support import RIGHT, ROUNDS, UP, make_vec

import ecsnake

# Rivals think for long enough that a step is shared among threads.
BUSY = {"opponents": "rival", "size": "12x12", "threads": 2}


def random_actions(steps, count):
    return np.random.default_rng(0).integers(4, size=(steps, count))


@pytest.mark.parametrize("arguments", [*ROUNDS, {"opponents": "rival", "size": "12x12"}])
def test_the_vector_is_gymnasiums_own_loop_over_single_ones(arguments):
    native = make_vec(5, threads=2, **arguments)
    loop = make_vec(5, vectorization_mode="sync", **arguments)
    assert isinstance(native, ecsnake.SnakeVectorEnv)
    assert data_equivalence(native.reset(seed=3), loop.reset(seed=3), exact=True)
    for actions in random_actions(100, 5):
        np.testing.assert_equal(native.step(actions), loop.step(actions))


def test_a_reset_mask_resets_only_those_environments():
    native = make_vec(3, size="6x6")
    loop = make_vec(3, size="6x6", vectorization_mode="sync")
    mask = np.array([True, False, True])
    native.reset(seed=3)
    loop.reset(seed=3)
    for actions in random_actions(30, 3):
        np.testing.assert_equal(native.step(actions), loop.step(actions))
        if actions[0] == UP:
            grids, info = native.reset(options={"reset_mask": mask})
            np.testing.assert_equal(grids, loop.reset(options={"reset_mask": mask})[0])
            np.testing.assert_equal(info["_score"], mask)


def test_np_random_decides_the_rounds_that_have_no_seed():
    def rounds(first_seed, generator_seed):
        envs = make_vec(3)
        envs.reset(seed=first_seed)
        envs.np_random = np.random.default_rng(generator_seed)
        return envs.reset()[0].tolist()

    assert rounds(1, 9) == rounds(2**64 - 1, 9) != rounds(1, 8)


def test_a_bad_call_is_an_exception_and_changes_nothing():
    envs = make_vec(2)
    untouched = make_vec(2)
    with pytest.raises(RuntimeError, match="reset first"):
        envs.step([0, 0])

    envs.reset(seed=0)
    untouched.reset(seed=0)
    for call in (
        lambda: envs.step([0, -1]),
        lambda: envs.step([0]),
        lambda: envs.step([0.5, 1]),
        lambda: envs.reset(seed=[1, 2, 3]),
        lambda: envs.reset(options={"reset_mask": np.array([True])}),
        lambda: make_vec(10**9),
    ):
        with pytest.raises(ValueError):
            call()
    np.testing.assert_equal(envs.step([RIGHT, UP]), untouched.step([RIGHT, UP]))
    np.testing.assert_equal(envs.reset(), untouched.reset())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_is_equal_and_independent(duplicate):
    def carry_on(envs):
        return [envs.step(actions) for actions in random_actions(20, 3)]

    envs = make_vec(3, size="6x6")
    envs.reset(seed=0)
    carry_on(envs)
    np.testing.assert_equal(carry_on(duplicate(envs)), carry_on(envs))


@pytest.mark.skipif(sys.platform != "linux", reason="it forks, and counts threads in /proc")
def test_a_forked_child_steps_and_no_thread_outlives_close():
    def threads():
        return len(list(Path("/proc/self/task").iterdir()))

    def step_a_few_times():
        for _ in range(3):
            envs.step([UP] * 8)

    before = threads()
    envs = make_vec(8, **BUSY)
    envs.reset(seed=0)
    step_a_few_times()

    child = multiprocessing.get_context("fork").Process(target=step_a_few_times, daemon=True)
    child.start()
    child.join(timeout=60)
    envs.close()
    assert child.exitcode == 0
    assert threads() <= before


def test_other_threads_run_while_it_steps():
    envs = make_vec(8, opponents="rival", threads=1)
    envs.reset(seed=0)
    go = threading.Event()
    ran = []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()

    # Python now never takes the GIL away, so only a step can let the other thread in.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(envs.step([UP] * 8) and ran for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("mode", ["SameStep", "Disabled"])
def test_each_autoreset_mode_is_that_of_gymnasiums_own_loop(mode):
    native = make_vec(4, size="6x6", autoreset_mode=mode)
    loop = make_vec(
        4, size="6x6", vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}
    )
    assert native.metadata["autoreset_mode"] == loop.metadata["autoreset_mode"]
    native.reset(seed=3)
    loop.reset(seed=3)

    endings = 0
    for actions in random_actions(60, 4):
        result = native.step(actions)
        assert data_equivalence(result, loop.step(actions), exact=True)
        ended = result[2] | result[3]
        endings += ended.sum()
        if mode == "Disabled" and ended.any():
            with pytest.raises(RuntimeError, match="have ended"):
                native.step(actions)
            grids, _ = native.reset(options={"reset_mask": ended})
            np.testing.assert_equal(grids, loop.reset(options={"reset_mask": ended})[0])
    assert endings > 4
