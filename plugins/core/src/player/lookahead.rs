//! Trying moves without making them.

use crate::board::pieces::Edible;
use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::outcome::Cause;
use crate::seat::Seat;
use crate::snake::Snake;
use crate::snake::resolve::{Move, resolve};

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

/// One snake in a [`Lookahead`].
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
    pub(super) fn new(board: &'a Board, snakes: impl Iterator<Item = &'a Snake>) -> Self {
        let prospect = |real: &'a Snake| PredictedSnake {
            real,
            path: Vec::new(),
            length: real.length(),
            heading: real.heading(),
            growing: real.growing(),
            points: 0,
            fate: real.death().map(|death| death.cause),
        };
        Self {
            board,
            snakes: snakes.map(prospect).collect(),
            eaten: Vec::new(),
        }
    }

    /// The snake in a seat of this round.
    pub fn snake(&self, seat: Seat) -> &PredictedSnake<'a> {
        &self.snakes[seat.index()]
    }

    /// What would show in a cell.
    pub fn tile(&self, cell: Position) -> Tile {
        let on_board = |snake: &&PredictedSnake| snake.is_alive() || self.snakes.len() == 1;
        let arrived = self
            .snakes
            .iter()
            .filter(on_board)
            .find(|snake| snake.has_entered(cell));
        let mut still_there =
            self.board
                .stack(cell)
                .map(|piece| piece.0)
                .filter(|&tile| match tile {
                    Tile::Snake(seat) => {
                        on_board(&self.snake(seat)) && !self.snake(seat).has_left(cell)
                    }
                    _ => !(tile.is_edible() && self.eaten.contains(&cell)),
                });
        match (self.board.tile(cell), arrived) {
            (Tile::Wall, _) => Tile::Wall,
            (_, Some(snake)) => Tile::Snake(snake.seat()),
            _ => still_there.next().unwrap_or(Tile::Empty),
        }
    }

    /// Moves every living snake at once, each the way that `choose` gives it.
    /// A reversal is ignored, as it is in play.
    pub fn step(&mut self, mut choose: impl FnMut(&PredictedSnake) -> Direction) {
        let mut moves = Vec::with_capacity(self.snakes.len());
        for index in 0..self.snakes.len() {
            if self.snakes[index].is_alive() {
                let snake = &mut self.snakes[index];
                snake.heading = Some(choose(snake))
                    .filter(|&way| snake.can_turn(way))
                    .unwrap_or(snake.heading);
                let snake = &self.snakes[index];
                let to = self.board.step(snake.head(), snake.heading);
                let frees = (snake.growing == 0 && self.meal(to).growth == 0).then(|| snake.tail());
                let frees = frees.filter(|&tail| !snake.is_doubled(tail));
                moves.push(Move {
                    seat: snake.seat(),
                    head: snake.head(),
                    length: snake.length,
                    to: Some(to),
                    frees,
                });
            }
        }
        let fates: Vec<_> = resolve(&moves, |cell| self.tile(cell)).collect();
        for (Move { seat, to, .. }, fate) in moves.into_iter().zip(fates) {
            self.snakes[seat.index()].fate = fate;
            if let (Some(to), None) = (to, fate) {
                self.advance(seat, to);
            }
        }
    }

    fn meal(&self, cell: Position) -> Edible {
        if self.eaten.contains(&cell) {
            Edible::default()
        } else {
            self.board.meal(cell)
        }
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

impl PredictedSnake<'_> {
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
        let moved = if self.path.is_empty() {
            self.real.moved
        } else {
            self.heading
        };
        direction != moved.opposite() || self.length == 1
    }

    fn cell(&self, index: usize) -> Position {
        match index.checked_sub(self.path.len()) {
            Some(index) => self.real.body[index].1,
            None => self.path[self.path.len() - 1 - index],
        }
    }

    fn is_doubled(&self, tail: Position) -> bool {
        self.real.tangled && (0..self.length - 1).any(|index| self.cell(index) == tail)
    }

    fn has_entered(&self, cell: Position) -> bool {
        self.path
            .iter()
            .rev()
            .take(self.length)
            .any(|&entered| entered == cell)
    }

    /// Whether its tail has passed a cell of its real body.
    fn has_left(&self, cell: Position) -> bool {
        let kept = self.length.saturating_sub(self.path.len());
        let covers = |part: &(_, Position)| part.1 == cell;
        self.real.body.range(kept..).any(covers)
            && !(self.real.tangled && self.real.body.range(..kept).any(covers))
    }
}
