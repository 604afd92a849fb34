"""Starting from a position, and trying other futures."""

import copy
import json
import pickle

import numpy as np
import pytest
from support import FOOD, HEAD, LEFT, RIVALS, UP, command, make, make_vec, play

import ecsnake

DUEL = {"mode": "battlesnake", "opponents": "greedy"}
HEALTH = 7


def request():
    """The snake that is asked is listed second. It is in the top row, heading up."""

    def snake(name, health, *cells):
        return {"id": name, "health": health, "body": [{"x": x, "y": y} for x, y in cells]}

    mine = snake("mine", 20, (4, 10), (4, 9), (4, 8))
    theirs = snake("theirs", 90, (8, 2), (8, 1), (8, 0))
    board = {"width": 11, "height": 11, "food": [{"x": 3, "y": 10}], "snakes": [theirs, mine]}
    return {"turn": 40, "board": board, "you": mine}


@pytest.mark.parametrize(
    ("arguments", "is_modelled"),
    [
        ({}, True),
        ({"level": "twins", "modifiers": "fog"}, True),
        ({**DUEL, "modifiers": "royale"}, True),
        ({"modifiers": "bonus"}, False),
    ],
)
def test_a_round_runs_on_the_model_if_that_has_its_rules(arguments, is_modelled):
    assert make(**arguments).unwrapped.is_modelled == is_modelled


@pytest.mark.parametrize("modifiers", [[], ["bonus"]])
def test_a_reseeded_copy_meets_other_food_and_still_verifies(modifiers, tmp_path):
    def future(env):
        return [env.step(env.unwrapped.advice())[0][FOOD].tolist() for _ in range(60)]

    def reseeded(seed):
        twin = copy.deepcopy(env)
        twin.unwrapped.reseed(seed)
        return twin

    env = make(size="8x8", modifiers=modifiers)
    env.reset(seed=0)
    future(env)
    assert future(reseeded(1)) == future(reseeded(1)) != future(reseeded(2))
    assert future(pickle.loads(pickle.dumps(reseeded(1)))) == future(reseeded(1))

    twin = reseeded(1)
    assert future(twin) != future(env)
    score = twin.step(twin.unwrapped.advice())[4]["score"]
    twin.unwrapped.save_replay(tmp_path / "other.json")
    verdict = command("replay", tmp_path / "other.json", "--verify")
    assert f"verified, 121 moves, score {score}" in verdict


@pytest.mark.parametrize("form", [dict, json.dumps, lambda body: json.dumps(body).encode()])
def test_a_reset_takes_a_move_request(form, tmp_path):
    env = make(**DUEL)
    grid, info = env.reset(seed=0, options={"position": form(request())})
    assert np.argwhere(grid[HEAD]).tolist() == [[0, 4]]
    assert grid[HEALTH, 0, 4] == round(255 * 0.2)
    assert info["action_mask"].tolist() == [0, 1, 0, 1]

    assert env.step(LEFT)[1] == 1
    assert play(env, lambda: UP)[2]["cause"] == "wall"
    env.unwrapped.save_replay(tmp_path / "lost.json")
    assert "verified, 42 moves" in command("replay", tmp_path / "lost.json", "--verify")
    np.testing.assert_equal(env.reset(seed=1), make(**DUEL).reset(seed=1))


def test_a_vector_and_self_play_take_a_position_too():
    options = {"position": request()}
    grid, _ = make(**DUEL).reset(options=options)
    np.testing.assert_equal(make_vec(2, **DUEL).reset(options=options)[0], [grid, grid])
    grids, _ = ecsnake.parallel_env(mode="battlesnake").reset(options=options)
    np.testing.assert_equal(grids["snake_0"], grid)


def test_a_position_that_does_not_fit_is_refused_and_the_episode_goes_on():
    torn = request()
    torn["you"]["body"][2]["x"] = 0
    for arguments, position, reason in [
        (DUEL, torn, "does not touch"),
        ({"size": "11x11"}, request(), "mode='battlesnake'"),
        ({**DUEL, "size": "7x7"}, request(), "size='11x11'"),
        ({"mode": "battlesnake"}, request(), "it has 2 snakes"),
    ]:
        env = make(**arguments)
        env.reset(seed=0)
        untouched = copy.deepcopy(env)
        with pytest.raises(ValueError, match=reason):
            env.reset(options={"position": position})
        np.testing.assert_equal(env.step(UP), untouched.step(UP))


@pytest.mark.parametrize("opponent", ["random", "easy"])
@pytest.mark.parametrize("modifiers", [[], ["bonus"]])
def test_an_opponent_that_moves_by_chance_differs_between_futures(opponent, modifiers):
    env = make(mode="versus", size="30x30", opponents=opponent, modifiers=modifiers)
    env.reset(seed=0)
    grids = []
    for seed in range(20):
        twin = copy.deepcopy(env).unwrapped
        twin.reseed(seed)
        for _ in range(8):
            grid, *_ = twin.step(twin.advice())
        grids.append(grid)
    # No new food has fallen yet, so only the opponent's dice can make them differ.
    assert len({grid[FOOD].tobytes() for grid in grids}) == 1
    assert len({grid[RIVALS].tobytes() for grid in grids}) > 1


def test_a_request_that_is_not_given_as_the_position_is_refused():
    for options in [request(), {"positon": request()}]:
        with pytest.raises(ValueError, match="position"):
            make(**DUEL).reset(options=options)
