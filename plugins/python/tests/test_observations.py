import numpy as np
import pytest
from support import BODY, FOOD, HEAD, RIGHT, WALLS, make


@pytest.fixture
def den(tmp_path):
    (tmp_path / "den.txt").write_text("..@.#\n1...1\n")
    return {"level": tmp_path / "den.txt", "food": 9}


def test_what_is_shown_is_the_board(den):
    env = make(render_mode="ansi", **den)
    grid, _ = env.reset(seed=0)
    assert env.render() == "oooo@@**##\n%%******%%\n"
    assert grid.shape == (7, 2, 5)
    assert grid[BODY, 0].tolist() == [86, 171, 255, 0, 0]

    features, _ = make(observation="features", **den).reset(seed=0)
    assert features.shape == (17,)
    assert features[:8].tolist() == [0, 1, 1, 0, 0, 1, 0, 0]

    env = make(render_mode="rgb_array", **den)
    env.reset(seed=0)
    assert env.render().shape == (128, 320, 3)


def test_the_human_mode_draws_each_move_in_the_terminal(den, capsys):
    env = make(render_mode="human", **den)
    env.reset(seed=0)
    env.step(RIGHT)
    assert capsys.readouterr().out.split("\n")[::3] == ["oooo@@**##", "oooooo@@##", ""]


@pytest.mark.parametrize(("side", "scale", "pixels"), [(6, 6, 36), (10, 4, 44), (50, 1, 52)])
def test_an_image_is_the_grid_enlarged_and_padded(side, scale, pixels):
    grid, _ = make(size=(side, side)).reset(seed=0)
    image, _ = make(size=(side, side), observation="image").reset(seed=0)
    padding = (0, pixels - side * scale)
    enlarged = grid.repeat(scale, axis=1).repeat(scale, axis=2)
    np.testing.assert_equal(image, np.pad(enlarged, [(0, 0), padding, padding]))


@pytest.mark.parametrize(("wrap", "edge"), [(False, 255), (True, 0)])
def test_a_window_is_centred_on_the_head_and_shows_the_edge(wrap, edge):
    env = make(size="6x6", window=5, wrap=wrap)
    env.reset(seed=0)
    window, *_ = env.step(RIGHT)
    assert np.argwhere(window[HEAD]).tolist() == [[2, 2]]
    assert window[BODY, 2, :3].all()
    assert window[WALLS, 2].tolist() == [0, 0, 0, 0, edge]


def test_health_is_shown_in_battlesnake():
    def after_a_move(observation):
        env = make(mode="battlesnake", opponents="greedy", observation=observation)
        env.reset(seed=0)
        return env.step(RIGHT)[0]

    grid = after_a_move("grid")
    assert grid.shape == (9, 11, 11)
    assert grid[7][grid[7] > 0].tolist() == [252] * 4
    assert after_a_move("features")[17:].tolist() == pytest.approx([0.99, 0, 0, 0, 0])


def test_hazards_are_shown_in_royale():
    env = make(mode="battlesnake", modifiers="royale", options={"shrink-every": 1})
    assert not env.reset(seed=0)[0][8].any()
    assert np.count_nonzero(env.step(RIGHT)[0][8]) == 11


def test_the_fog_hides_what_it_hides_from_a_player(tmp_path):
    (tmp_path / "hall.txt").write_text("..@" + "." * 20 + "\n" + "#" * 23 + "\n")
    arguments = {"level": tmp_path / "hall.txt", "modifiers": "fog"}
    clear, _ = make(level=arguments["level"]).reset(seed=0)
    assert clear[FOOD, 0].argmax() > 8

    grid, _ = make(**arguments).reset(seed=0)
    assert grid.shape == (8, 2, 23)
    assert (grid[7, 0] > 0).tolist() == [False] * 8 + [True] * 15
    assert (grid[WALLS, 1] > 0).tolist() == [True] * 8 + [False] * 15
    assert np.argwhere(grid[FOOD]).tolist() == [[0, 8]], "only the mark toward it shows"

    features, _ = make(observation="features", **arguments).reset(seed=0)
    assert features[12 + RIGHT] == pytest.approx(5 / 23)
