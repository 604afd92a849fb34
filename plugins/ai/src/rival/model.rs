//! A small copy of the round near the head, on which moves can be tried and taken back.
//!
//! [`Lookahead`] would be too slow, and knows only the core's rules. A test holds this model equal
//! to the engine under both those and Battlesnake's.
//!
//! Bodies are not stored. A snake's segments are numbered in the order that its head laid them,
//! and each cell remembers the last segment that was laid on it. The cell is free once that
//! snake's tail has a higher number, so a move changes only one cell.

use arrayvec::ArrayVec;
use ecsnake_core::prelude::*;

use crate::grid::{CellMap, is_obstacle};

/// The model holds the nearest cells up to this many, so a large board costs no more.
const MAX_CELLS: usize = 640;
/// More segments than any search could use up, and far from overflowing.
const MAX_OWED: u32 = 1 << 20;
/// More than any snake's health, and far from overflowing.
const MAX_HAZARD: u32 = 1 << 16;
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
/// The nearest other snake. Any further ones do not move.
pub(super) const OPPONENT: SnakeId = 1;

pub(super) type Moves = ArrayVec<Direction, 4>;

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
}

impl ModelCell {
    /// The extra health that a snake loses by entering.
    pub fn damage(&self) -> i32 {
        if self.is_meal { 0 } else { self.hazard }
    }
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

/// The moves of [`ME`] and the [`OPPONENT`], for [`Model::undo`].
pub(super) struct Turn([Move; 2]);

#[derive(Clone)]
pub(super) struct Model {
    move_rules: MoveRules,
    /// The health that a meal restores, if snakes can starve.
    full_health: Option<i32>,
    /// The snakes whose heads are in the model, nearest first.
    pub snakes: Vec<ModelSnake>,
    has_opponent: bool,
    pub cells: Vec<ModelCell>,
    /// Where on the board each cell is.
    pub positions: Vec<Position>,
    ids: CellMap<CellId>,
}

/// Of [`ME`] and the [`OPPONENT`], the one that this is not.
pub(super) fn other_of(snake: SnakeId) -> SnakeId {
    if snake == ME { OPPONENT } else { ME }
}

impl Model {
    pub fn new(size: Size) -> Self {
        Self {
            move_rules: MoveRules::Core,
            full_health: None,
            snakes: Vec::new(),
            has_opponent: false,
            cells: Vec::new(),
            positions: Vec::new(),
            ids: CellMap::new(size),
        }
    }

    pub fn copy_from(&mut self, view: &View) {
        let rules = view.known_rules();
        self.move_rules = rules.moves;
        self.full_health = rules.health.map(|health| health.full as i32);

        self.copy_cells(view);
        self.copy_snakes(view);
    }

    /// Numbers the cells outward from the head, breadth first.
    fn copy_cells(&mut self, view: &View) {
        let board = view.board();
        let outside = ModelCell {
            neighbours: [OUTSIDE; 4],
            occupant: Occupant::Wall,
            is_meal: false,
            growth: 0,
            hazard: 0,
        };
        self.cells = vec![outside];
        self.positions = vec![Position::new(-1, -1)];
        self.ids.clear();
        self.assign_id(view.me().head());

        // The positions that have an id and no cell yet are the queue.
        while let Some(&position) = self.positions.get(self.cells.len()) {
            let neighbours = Direction::ALL.map(|direction| {
                let next = board.step(position, direction);
                if is_obstacle(board.tile(next)) {
                    OUTSIDE
                } else {
                    self.assign_id(next)
                }
            });
            let occupant = if board.tile(position).is_solid() {
                Occupant::Wall
            } else {
                Occupant::Nothing
            };
            let meal = board.meal(position);
            let hazard = view.known_rules().hazards.get(&position);
            self.cells.push(ModelCell {
                neighbours,
                occupant,
                is_meal: meal.points > 0,
                growth: meal.growth.min(MAX_OWED) as i32,
                hazard: hazard.map_or(0, |&damage| damage.min(MAX_HAZARD) as i32),
            });
        }
    }

    fn assign_id(&mut self, position: Position) -> CellId {
        if let Some(id) = self.ids.get(position) {
            return id;
        }
        let id = self.positions.len();
        if id > MAX_CELLS {
            return OUTSIDE;
        }
        self.ids.insert(position, id);
        self.positions.push(position);
        id
    }

    fn copy_snakes(&mut self, view: &View) {
        let mut near_snakes = Vec::new();
        for snake in std::iter::once(view.me()).chain(view.rivals()) {
            if let Some(head) = self.ids.get(snake.head()) {
                near_snakes.push((head, snake));
            }
        }
        // A teammate is no opponent, so it goes among the snakes that do not move.
        let me = view.me().seat();
        let is_teammate =
            |snake: &Snake| snake.seat() != me && view.spec().are_allies(me, snake.seat());
        near_snakes.sort_by_key(|&(head, snake)| (is_teammate(snake), head));
        self.has_opponent = near_snakes
            .get(OPPONENT)
            .is_some_and(|(_, snake)| !is_teammate(snake));

        self.snakes.clear();
        for (head, snake) in near_snakes {
            self.copy_body(snake, self.snakes.len());
            let health = view.health(snake);
            self.snakes.push(ModelSnake {
                head,
                backward: Direction::ALL
                    .into_iter()
                    .find(|&direction| !snake.can_turn(direction)),
                length: snake.length() as i32,
                owed: snake.growing().min(MAX_OWED) as i32,
                health: health.map_or(NOMINAL_HEALTH, |health| health as i32),
                is_alive: true,
                tail_number: 0,
            });
        }
    }

    fn copy_body(&mut self, snake: &Snake, id: SnakeId) {
        for (number, position) in (0..).zip(snake.cells().rev()) {
            if let Some(cell) = self.ids.get(position) {
                self.cells[cell].occupant = Occupant::Segment { snake: id, number };
            }
        }
    }

    pub fn has_opponent(&self) -> bool {
        self.has_opponent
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

    /// The legal moves that need not crash.
    pub fn open_moves(&self, snake: SnakeId) -> Moves {
        self.legal_moves(snake)
            .filter(|&direction| self.is_free_after(self.next_cell(snake, direction), 1))
            .collect()
    }

    /// Moves [`ME`] and the [`OPPONENT`], which must be alive. Neither may reverse.
    pub fn play(&mut self, directions: [Direction; 2]) -> Turn {
        let moves = [ME, OPPONENT].map(|snake| self.aim(snake, directions[snake]));

        for snake in [ME, OPPONENT] {
            self.feed_and_move_tail(snake, moves[snake].to);
        }
        let crashes = [ME, OPPONENT].map(|snake| self.crashes(snake, &moves));
        for snake in [ME, OPPONENT] {
            if crashes[snake] {
                self.snakes[snake].is_alive = false;
            }
            if self.snakes[snake].is_alive {
                self.move_head(snake, &moves[snake]);
            }
        }
        Turn(moves)
    }

    /// Moves only [`ME`], which must be alive and may not reverse.
    pub fn play_alone(&mut self, direction: Direction) -> Move {
        let step = self.aim(ME, direction);

        self.feed_and_move_tail(ME, step.to);
        if !self.is_free_after(step.to, 0) {
            self.snakes[ME].is_alive = false;
        }
        if self.snakes[ME].is_alive {
            self.move_head(ME, &step);
        }
        step
    }

    pub fn undo(&mut self, Turn(moves): Turn) {
        for step in moves {
            self.undo_move(step);
        }
    }

    pub fn undo_move(&mut self, step: Move) {
        self.snakes[step.snake] = step.snake_before;
        self.cells[step.to] = step.cell_before;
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
                snake.health - 1 - cell.hazard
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
    fn crashes(&self, snake: SnakeId, moves: &[Move; 2]) -> bool {
        let mine = &moves[snake];
        let theirs = &moves[other_of(snake)];
        let hits_something = !self.is_free_after(mine.to, 0);
        let heads_meet = mine.to == theirs.to;

        if self.move_rules == MoveRules::Battlesnake {
            let me = &self.snakes[snake];
            let other = &self.snakes[other_of(snake)];
            let is_longer = me.full_length() > other.full_length();
            return hits_something || (heads_meet && other.is_alive && !is_longer);
        }

        let me = &mine.snake_before;
        let other = &theirs.snake_before;
        let is_longer = me.length > other.length;
        let heads_swap = mine.to == other.head && theirs.to == me.head;
        if heads_swap {
            !is_longer
        } else {
            hits_something || (heads_meet && !is_longer)
        }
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
