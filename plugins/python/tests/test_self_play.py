import json

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test
from support import command

import ecsnake

ROUNDS = [
    {"size": "10x10"},
    {"snakes": 4, "mode": "battlesnake", "modifiers": "royale", "window": 7},
    {"snakes": 3, "modifiers": "fog"},
    {"size": "12x12", "opponents": "greedy", "observation": "features", "hunger_limit": 5},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("arguments", ROUNDS)
def test_pettingzoo_finds_no_fault(arguments):
    parallel_api_test(ecsnake.parallel_env(**arguments))
    parallel_seed_test(lambda: ecsnake.parallel_env(**arguments))


def test_agents_that_follow_a_bot_play_the_game_that_sim_does(tmp_path):
    flags = ["--mode=battlesnake", "--bot=greedy", "--bot=greedy", "--seed=4", "--json"]
    result = json.loads(command("sim", *flags))

    env = ecsnake.parallel_env(mode="battlesnake", rewards={"food": 0})
    env.reset(seed=4)
    moves = 0
    while env.agents:
        actions = {agent: env.advice(agent, "greedy") for agent in env.agents}
        _, rewards, *_ = env.step(actions)
        moves += 1
    assert moves == result["moves"]
    assert list(rewards.values()) == [1 if seat == result["winner"] else -1 for seat in (0, 1)]

    env.save_replay(tmp_path / "duel.json")
    assert "verified" in command("replay", tmp_path / "duel.json", "--verify")


def test_the_state_is_the_whole_board_from_each_seat():
    windowed = ecsnake.parallel_env(mode="battlesnake", window=5)
    whole = ecsnake.parallel_env(mode="battlesnake")
    windowed.reset(seed=2)
    observations, _ = whole.reset(seed=2)
    assert windowed.state() in windowed.state_space
    np.testing.assert_equal(windowed.state(), list(observations.values()))
