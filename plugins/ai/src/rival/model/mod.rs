//! A small copy of the round near the head, on which moves can be tried and taken back.
//!
//! [`Lookahead`] cannot take a move back, and copies the whole board. A test holds this model equal
//! to the engine, under the core's rules and Battlesnake's.
//!
//! Bodies are not stored. A snake's segments are numbered in the order that its head laid them,
//! and each cell remembers the last segment that was laid on it. The cell is free once that
//! snake's tail has a higher number, so a move changes only one cell.

mod copying;

use std::ops::Range;

use arrayvec::ArrayVec;
use ecsnake_core::prelude::*;

use crate::grid::CellMap;

/// Every snake's health in a round that has none.
const NOMINAL_HEALTH: i32 = 100;

/// An index into [`Model::cells`]. The nearer to the head, the lower.
pub(super) type CellId = usize;
/// Stands for every wall, and for all that lies beyond the model.
const OUTSIDE: CellId = 0;

/// An index into [`Model::snakes`].
pub(super) type SnakeId = usize;
/// The snake that is being steered.
pub(super) const ME: SnakeId = 0;

pub(super) type Moves = ArrayVec<Direction, 4>;
/// A direction for each snake, by [`SnakeId`]. Those of snakes that do not move are not used.
pub(super) type Directions = [Direction; Seat::COUNT];

#[derive(Clone, Copy)]
pub(super) struct ModelSnake {
    pub head: CellId,
    /// The direction of its neck, if it has one.
    pub backward: Option<Direction>,
    pub length: i32,
    /// The segments still to grow.
    pub owed: i32,
    pub health: i32,
    pub is_alive: bool,
    /// The number of its last segment.
    tail_number: i32,
}

impl ModelSnake {
    pub fn full_length(&self) -> i32 {
        self.length + self.owed
    }

    /// Whether a segment is gone after so many more moves, if the snake eats nothing.
    fn has_left(&self, segment_number: i32, moves: i32) -> bool {
        let tail_moves = (moves - self.owed).max(0);
        !self.is_alive || segment_number < self.tail_number + tail_moves
    }
}

#[derive(Clone, Copy)]
pub(super) struct ModelCell {
    /// In the order of [`Direction::ALL`].
    pub neighbours: [CellId; 4],
    pub occupant: Occupant,
    pub is_meal: bool,
    /// The segments that a snake gains here.
    growth: i32,
    /// The extra health that a snake loses here, unless it eats.
    pub hazard: i32,
    /// What that is taken to be once the safe area has next shrunk.
    pub later_hazard: i32,
    /// How many moves it is from the middle of the safe area, if nothing were in the way.
    pub off_centre: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Occupant {
    Nothing,
    /// A wall, or the body of a snake whose head is beyond the model.
    Wall,
    /// The last segment that was laid here, which may since have left.
    Segment {
        snake: SnakeId,
        number: i32,
    },
}

/// One snake's move, with all that it may change as that was before.
#[derive(Clone, Copy)]
pub(super) struct Move {
    snake: SnakeId,
    direction: Direction,
    to: CellId,
    snake_before: ModelSnake,
    cell_before: ModelCell,
}

/// The moves of one turn, for [`Model::undo`].
pub(super) type Turn = ArrayVec<Move, { Seat::COUNT }>;

#[derive(Clone)]
pub(super) struct Model {
    move_rules: MoveRules,
    /// The health that a meal restores, if snakes can starve.
    full_health: Option<i32>,
    /// The snakes whose heads are in the model: [`ME`], the opponents, and then any teammates.
    pub snakes: Vec<ModelSnake>,
    /// Teammates do not move.
    opponent_count: usize,
    /// The turns that are still played with the hazards as they were copied.
    turns_until_shrinking: i32,
    /// How much of the board is hazards.
    pub hazard_percent: i32,
    pub cells: Vec<ModelCell>,
    /// Where on the board each cell is.
    pub positions: Vec<Position>,
    ids: CellMap<CellId>,
}

impl Model {
    pub fn new(size: Size) -> Self {
        Self {
            move_rules: MoveRules::Core,
            full_health: None,
            snakes: Vec::new(),
            opponent_count: 0,
            turns_until_shrinking: 0,
            hazard_percent: 0,
            cells: Vec::new(),
            positions: Vec::new(),
            ids: CellMap::new(size),
        }
    }

    /// Dead ones too.
    pub fn opponents(&self) -> Range<SnakeId> {
        ME + 1..ME + 1 + self.opponent_count
    }

    pub fn living_opponents(&self) -> impl Iterator<Item = SnakeId> {
        self.opponents().filter(|&id| self.snakes[id].is_alive)
    }

    /// The extra health that a snake loses by entering a cell so many moves from now.
    pub fn damage(&self, cell: CellId, moves: i32) -> i32 {
        let cell = &self.cells[cell];
        if cell.is_meal {
            0
        } else if moves > self.turns_until_shrinking {
            cell.later_hazard
        } else {
            cell.hazard
        }
    }

    /// The moves between two snakes' heads, if nothing were in the way.
    pub fn distance(&self, one: SnakeId, other: SnakeId) -> u32 {
        let head = |id: SnakeId| self.positions[self.snakes[id].head];
        head(one).distance(head(other))
    }

    pub fn can_starve(&self) -> bool {
        self.full_health.is_some()
    }

    /// The health that a meal restores.
    pub fn full_health(&self) -> i32 {
        self.full_health.unwrap_or(NOMINAL_HEALTH)
    }

    pub fn has_meal(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_meal)
    }

    /// Whether a cell is empty after so many more moves, if nobody eats or enters it.
    pub fn is_free_after(&self, cell: CellId, moves: i32) -> bool {
        match self.cells[cell].occupant {
            Occupant::Nothing => true,
            Occupant::Wall => false,
            Occupant::Segment { snake, number } => self.snakes[snake].has_left(number, moves),
        }
    }

    /// Where a snake's head lands if it moves this way.
    pub fn next_cell(&self, snake: SnakeId, direction: Direction) -> CellId {
        let head = self.snakes[snake].head;
        self.cells[head].neighbours[direction as usize]
    }

    /// Every direction but backward.
    pub fn legal_moves(&self, snake: SnakeId) -> impl Iterator<Item = Direction> + use<> {
        let backward = self.snakes[snake].backward;
        Direction::ALL
            .into_iter()
            .filter(move |&direction| Some(direction) != backward)
    }

    /// Whether a move need not crash.
    pub fn is_open(&self, snake: SnakeId, direction: Direction) -> bool {
        self.is_free_after(self.next_cell(snake, direction), 1)
    }

    /// The legal moves that need not crash.
    pub fn open_moves(&self, snake: SnakeId) -> Moves {
        self.legal_moves(snake)
            .filter(|&direction| self.is_open(snake, direction))
            .collect()
    }

    /// Moves [`ME`] and the opponents, if they are alive. None may reverse.
    pub fn play(&mut self, directions: Directions) -> Turn {
        let mut moves = Turn::new();
        for (snake, direction) in (ME..self.opponents().end).zip(directions) {
            if self.snakes[snake].is_alive {
                moves.push(self.aim(snake, direction));
            }
        }

        for step in &moves {
            self.feed_and_move_tail(step.snake, step.to);
        }
        let mut crashes = [false; Seat::COUNT];
        for step in &moves {
            crashes[step.snake] = self.crashes(step, &moves);
        }
        for step in &moves {
            if crashes[step.snake] {
                self.snakes[step.snake].is_alive = false;
            }
            if self.snakes[step.snake].is_alive {
                self.move_head(step.snake, step);
            }
        }
        self.turns_until_shrinking -= 1;
        moves
    }

    pub fn undo(&mut self, turn: &Turn) {
        for step in turn {
            self.snakes[step.snake] = step.snake_before;
            self.cells[step.to] = step.cell_before;
        }
        self.turns_until_shrinking += 1;
    }

    fn aim(&self, snake: SnakeId, direction: Direction) -> Move {
        let to = self.next_cell(snake, direction);
        Move {
            snake,
            direction,
            to,
            snake_before: self.snakes[snake],
            cell_before: self.cells[to],
        }
    }

    fn feed_and_move_tail(&mut self, id: SnakeId, to: CellId) {
        let damage = self.damage(to, 1);
        let cell = &self.cells[to];
        let snake = &mut self.snakes[id];

        snake.owed += cell.growth;
        if snake.owed > 0 {
            snake.owed -= 1;
            snake.length += 1;
        } else {
            snake.tail_number += 1;
        }

        // A snake that dies here is gone before collisions are judged, and is in nobody's way.
        if let Some(full_health) = self.full_health {
            snake.health = if cell.is_meal {
                full_health
            } else {
                snake.health - 1 - damage
            };
            snake.is_alive &= snake.health > 0;
        }
        if self.move_rules == MoveRules::Battlesnake {
            snake.is_alive &= to != OUTSIDE;
            // The segment for a meal comes on the move after it.
            snake.owed += i32::from(cell.is_meal);
        }
    }

    /// Judges a move when the tails have moved, and the heads have not.
    fn crashes(&self, mine: &Move, moves: &[Move]) -> bool {
        let mut others = moves.iter().filter(|theirs| theirs.snake != mine.snake);
        let hits_something = !self.is_free_after(mine.to, 0);

        if self.move_rules == MoveRules::Battlesnake {
            let my_length = self.snakes[mine.snake].full_length();
            let beats_me = |theirs: &Move| {
                let other = &self.snakes[theirs.snake];
                theirs.to == mine.to && other.is_alive && other.full_length() >= my_length
            };
            return hits_something || others.any(beats_me);
        }

        let me = &mine.snake_before;
        let swaps = |theirs: &Move| mine.to == theirs.snake_before.head && theirs.to == me.head;
        let beats_me = |theirs: &Move| {
            (theirs.to == mine.to || swaps(theirs)) && theirs.snake_before.length >= me.length
        };
        (hits_something && !others.clone().any(swaps)) || others.any(beats_me)
    }

    fn move_head(&mut self, id: SnakeId, step: &Move) {
        let snake = &mut self.snakes[id];
        let has_neck = snake.length > 1;
        snake.head = step.to;
        snake.backward = has_neck.then_some(step.direction.opposite());

        let cell = &mut self.cells[step.to];
        cell.is_meal = false;
        cell.growth = 0;
        cell.occupant = Occupant::Segment {
            snake: id,
            number: snake.tail_number + snake.length - 1,
        };
    }
}
