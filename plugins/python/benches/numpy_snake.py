"""A batch of classic Snakes in numpy alone, to measure the package against."""

import numpy as np
from numpy.typing import NDArray

ROW_STEPS = np.array([-1, 0, 1, 0])
COLUMN_STEPS = np.array([0, 1, 0, -1])
RIGHT = 1
START_LENGTH = 3


class NumpySnakes:
    """It has three planes and no info, where the package has seven planes and an action mask."""

    def __init__(self, count: int, side: int) -> None:
        self.side = side
        self.games = np.arange(count)
        self.generator = np.random.default_rng(0)
        # For each cell, the moves until the snake has left it.
        self.bodies = np.zeros((count, side * side), dtype=np.int16)
        self.heads = np.zeros(count, dtype=np.int64)
        self.headings = np.zeros(count, dtype=np.int64)
        self.lengths = np.zeros(count, dtype=np.int16)
        self.food = np.zeros(count, dtype=np.int64)
        self.restart(self.games)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_]]:
        self.headings = np.where(actions == (self.headings + 2) % 4, self.headings, actions)
        rows = self.heads // self.side + ROW_STEPS[self.headings]
        columns = self.heads % self.side + COLUMN_STEPS[self.headings]
        is_outside = (np.minimum(rows, columns) < 0) | (np.maximum(rows, columns) >= self.side)
        self.heads = np.where(is_outside, self.heads, rows * self.side + columns)

        ate = self.heads == self.food
        self.lengths += ate
        self.bodies -= (self.bodies > 0) & ~ate[:, None]
        died = is_outside | (self.bodies[self.games, self.heads] > 0)
        self.bodies[self.games, self.heads] = self.lengths

        self.drop_food(np.flatnonzero(ate))
        self.restart(np.flatnonzero(died))
        return self.observe(), ate.astype(np.float64) - died, died

    def restart(self, games: NDArray[np.int64]) -> None:
        middle = self.side // 2 * (self.side + 1)
        self.bodies[games] = 0
        self.bodies[games, middle - START_LENGTH + 1 : middle + 1] = range(1, START_LENGTH + 1)
        self.heads[games] = middle
        self.headings[games] = RIGHT
        self.lengths[games] = START_LENGTH
        self.drop_food(games)

    def drop_food(self, games: NDArray[np.int64]) -> None:
        draws = self.generator.random((len(games), self.side * self.side))
        self.food[games] = (draws * (self.bodies[games] == 0)).argmax(axis=1)

    def observe(self) -> NDArray[np.uint8]:
        planes = np.zeros((len(self.games), 3, self.side * self.side), dtype=np.uint8)
        planes[self.games, 0, self.heads] = 1
        planes[:, 1] = self.bodies > 0
        planes[self.games, 2, self.food] = 1
        return planes.reshape(-1, 3, self.side, self.side)
