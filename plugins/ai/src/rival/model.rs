//! A small copy of the round near the head, on which moves can be tried and taken back.
//!
//! [`Lookahead`] cannot take a move back, and copies the whole board. A test holds this model equal
//! to the engine, under the core's rules and Battlesnake's.
//!
//! Bodies are not stored. A snake's segments are numbered in the order that its head laid them,
//! and each cell remembers the last segment that was laid on it. The cell is free once that
//! snake's tail has a higher number, so a move changes only one cell.

use std::ops::Range;

use arrayvec::ArrayVec;
use ecsnake_core::prelude::*;

use crate::grid::{CellMap, is_obstacle};

/// The model holds the nearest cells up to this many, so a large board costs no more.
const MAX_CELLS: usize = 640;
/// More segments than any search could use up, and far from overflowing.
const MAX_OWED: u32 = 1 << 20;
/// More than any snake's health, and far from overflowing.
const MAX_HAZARD: u32 = 1 << 16;
/// A row that the next shrinking may take is treated as doing this share of its damage, in percent.
/// It is more than the chance of that, which is a quarter, since the loss cannot be undone.
const FORESEEN_DAMAGE: i32 = 50;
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

    pub fn copy_from(&mut self, view: &View) {
        let rules = view.known_rules();
        self.move_rules = rules.moves;
        self.full_health = rules.health.map(|health| health.full as i32);
        self.hazard_percent = (100 * rules.hazards.len() / view.board().size().area()) as i32;

        self.copy_cells(view);
        self.copy_snakes(view);
        self.foresee_shrinking(view);
    }

    /// Numbers the cells outward from the head, breadth first.
    fn copy_cells(&mut self, view: &View) {
        let board = view.board();
        let centre = centre_of_safe_area(view);
        let outside = ModelCell {
            neighbours: [OUTSIDE; 4],
            occupant: Occupant::Wall,
            is_meal: false,
            growth: 0,
            hazard: 0,
            later_hazard: 0,
            off_centre: 0,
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
            let hazard = hazard.map_or(0, |&damage| damage.min(MAX_HAZARD) as i32);
            self.cells.push(ModelCell {
                neighbours,
                occupant,
                is_meal: meal.points > 0,
                growth: meal.growth.min(MAX_OWED) as i32,
                hazard,
                later_hazard: hazard,
                off_centre: position.distance(centre) as i32,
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
        let others = near_snakes[1..].iter();
        self.opponent_count = others.filter(|(_, snake)| !is_teammate(snake)).count();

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

    /// Nobody knows which side will shrink, so each gets a share of the damage.
    fn foresee_shrinking(&mut self, view: &View) {
        let rules = view.known_rules();
        let Some(shrinking) = rules.shrinking else {
            return;
        };
        let every = u64::from(shrinking.every);
        self.turns_until_shrinking = (every - view.ticks() % every) as i32;

        let damage = shrinking.damage.min(MAX_HAZARD) as i32;
        for side in Direction::ALL {
            for position in rules.outermost_safe_row(view.board().size(), side) {
                if let Some(cell) = self.ids.get(position) {
                    self.cells[cell].later_hazard += damage * FORESEEN_DAMAGE / 100;
                }
            }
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

fn centre_of_safe_area(view: &View) -> Position {
    let size = view.board().size();
    let rules = view.known_rules();
    let middle_of = |side| {
        let row = rules.outermost_safe_row(size, side);
        row.get(row.len() / 2).copied()
    };

    if rules.shrinking.is_some()
        && let Some(top) = middle_of(Direction::Up)
        && let Some(left) = middle_of(Direction::Left)
    {
        return Position::new(top.x, left.y);
    }
    Position::new(size.width() / 2, size.height() / 2)
}
