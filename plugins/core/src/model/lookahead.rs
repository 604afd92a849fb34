//! Trying moves without making them.

use crate::board::pieces::Edible;
use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::snake::outcome::Cause;
use crate::snake::resolve::{Move, resolve};
use crate::snake::{BodyPart, Snake};
use crate::spec::seat::Seat;

/// The round as it would be after some moves, under the game's own rules.
///
/// It knows of walls, portals, meals and growth. It does not know where new food will fall, or
/// what a plugin's systems will do. A clone costs as much as the moves tried, whatever the board.
#[derive(Clone)]
pub struct Lookahead<'a> {
    board: &'a Board,
    snakes: Vec<PredictedSnake<'a>>,
    eaten: Vec<Position>,
}

/// One snake in a [`Lookahead`]: the real one, and the moves that have been tried on top.
#[derive(Clone)]
pub struct PredictedSnake<'a> {
    real: &'a Snake,
    /// The cells that its head has entered, the latest last.
    path: Vec<Position>,
    length: usize,
    heading: Direction,
    growing: u32,
    points: u32,
    fate: Option<Cause>,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(board: &'a Board, snakes: impl Iterator<Item = &'a Snake>) -> Self {
        Self {
            board,
            snakes: snakes.map(PredictedSnake::new).collect(),
            eaten: Vec::new(),
        }
    }

    /// The snake in a seat of this round.
    pub fn snake(&self, seat: Seat) -> &PredictedSnake<'a> {
        &self.snakes[seat.index()]
    }

    /// What would show in a cell.
    pub fn tile(&self, cell: Position) -> Tile {
        if self.board.tile(cell) == Tile::Wall {
            return Tile::Wall;
        }
        let has_arrived =
            |snake: &&PredictedSnake| self.is_on_board(snake) && snake.has_entered(cell);
        if let Some(snake) = self.snakes.iter().find(has_arrived) {
            return Tile::Snake(snake.seat());
        }
        self.board
            .pieces(cell)
            .map(|piece| piece.tile)
            .find(|&tile| self.is_still_there(tile, cell))
            .unwrap_or(Tile::Empty)
    }

    /// Moves every living snake at once, each the way that `choose` gives it.
    /// A reversal is ignored, as it is in play.
    pub fn step(&mut self, mut choose: impl FnMut(&PredictedSnake) -> Direction) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let wish = choose(snake);
            if snake.can_turn(wish) {
                snake.heading = wish;
            }
        }

        let living = self.snakes.iter().filter(|snake| snake.is_alive());
        let moves: Vec<Move> = living.map(|snake| self.next_move(snake)).collect();
        let fates: Vec<Option<Cause>> = moves
            .iter()
            .map(|mine| resolve(mine, &moves, |cell| self.tile(cell)))
            .collect();

        for (Move { seat, to, .. }, fate) in moves.into_iter().zip(fates) {
            self.snakes[seat.index()].fate = fate;
            if let Some(to) = to
                && fate.is_none()
            {
                self.advance(seat, to);
            }
        }
    }

    /// As in play, a lone snake stays on the board when it dies.
    fn is_on_board(&self, snake: &PredictedSnake) -> bool {
        snake.is_alive() || self.snakes.len() == 1
    }

    /// Whether something that the real board has in a cell would be there still.
    fn is_still_there(&self, tile: Tile, cell: Position) -> bool {
        match tile {
            Tile::Snake(seat) => {
                let snake = self.snake(seat);
                self.is_on_board(snake) && !snake.has_left(cell)
            }
            _ => !(tile.is_edible() && self.eaten.contains(&cell)),
        }
    }

    fn next_move(&self, snake: &PredictedSnake) -> Move {
        let to = self.board.step(snake.head(), snake.heading);
        let tail_moves = snake.growing == 0 && self.meal(to).growth == 0;
        Move {
            seat: snake.seat(),
            head: snake.head(),
            length: snake.length,
            to: Some(to),
            frees: (tail_moves && !snake.tail_is_doubled()).then(|| snake.tail()),
        }
    }

    fn meal(&self, cell: Position) -> Edible {
        if self.eaten.contains(&cell) {
            return Edible::default();
        }
        self.board.meal(cell)
    }

    fn advance(&mut self, seat: Seat, to: Position) {
        let meal = self.meal(to);
        if self.board.edibles(to).next().is_some() {
            self.eaten.push(to);
        }

        let snake = &mut self.snakes[seat.index()];
        snake.path.push(to);
        snake.points = snake.points.saturating_add(meal.points);
        snake.growing = snake.growing.saturating_add(meal.growth);
        if snake.growing > 0 {
            snake.growing -= 1;
            snake.length += 1;
        }
    }
}

impl<'a> PredictedSnake<'a> {
    fn new(real: &'a Snake) -> Self {
        Self {
            real,
            path: Vec::new(),
            length: real.length(),
            heading: real.heading(),
            growing: real.growing(),
            points: 0,
            fate: real.death().map(|death| death.cause),
        }
    }

    /// Which player this is.
    pub fn seat(&self) -> Seat {
        self.real.seat()
    }

    /// The head's cell.
    pub fn head(&self) -> Position {
        self.cell(0)
    }

    /// The last segment's cell.
    pub fn tail(&self) -> Position {
        self.cell(self.length - 1)
    }

    /// The number of segments.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The direction of its last move.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The points of its meals in the moves tried.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Whether it would still be playing.
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// What would have killed it.
    pub fn fate(&self) -> Option<Cause> {
        self.fate
    }

    fn can_turn(&self, direction: Direction) -> bool {
        if self.path.is_empty() {
            return self.real.can_turn(direction);
        }
        direction != self.heading.opposite() || self.length == 1
    }

    /// The body is the path backward, and then the real body.
    fn cell(&self, index: usize) -> Position {
        match index.checked_sub(self.path.len()) {
            Some(real_index) => self.real.body[real_index].cell,
            None => self.path[self.path.len() - 1 - index],
        }
    }

    fn tail_is_doubled(&self) -> bool {
        self.real.tangled && (0..self.length - 1).any(|index| self.cell(index) == self.tail())
    }

    fn has_entered(&self, cell: Position) -> bool {
        let mut body_on_path = self.path.iter().rev().take(self.length);
        body_on_path.any(|&entered| entered == cell)
    }

    /// Whether its tail has passed a cell of its real body.
    fn has_left(&self, cell: Position) -> bool {
        let kept = self.length.saturating_sub(self.path.len());
        let is_there = |part: &BodyPart| part.cell == cell;

        let has_passed = self.real.body.range(kept..).any(is_there);
        let is_there_twice = self.real.tangled && self.real.body.range(..kept).any(is_there);
        has_passed && !is_there_twice
    }
}
