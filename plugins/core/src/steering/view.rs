//! What a bot sees.

use bevy_ecs::prelude::*;

use super::known_rules::{KnownRules, MoveRules};
use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::round::{Round, snakes};
use crate::snake::Snake;
use crate::snake::resolve::{Move, resolve};
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;

/// The snakes by seat.
pub(crate) type Seats<'a> = [Option<&'a Snake>; Seat::COUNT];

pub(crate) fn by_seat<'a>(snakes: impl IntoIterator<Item = &'a Snake>) -> Seats<'a> {
    let mut seats = [None; Seat::COUNT];
    for snake in snakes {
        seats[snake.seat().index()] = Some(snake);
    }
    seats
}

/// What a player sees before a tick: the board and the snakes, but not the dice.
#[derive(Clone, Copy)]
pub struct View<'a> {
    board: &'a Board,
    known_rules: &'a KnownRules,
    me: &'a Snake,
    snakes: &'a Seats<'a>,
    spec: &'a RoundSpec,
    ticks: u64,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        board: &'a Board,
        known_rules: &'a KnownRules,
        me: &'a Snake,
        snakes: &'a Seats<'a>,
        spec: &'a RoundSpec,
        ticks: u64,
    ) -> Self {
        Self {
            board,
            known_rules,
            me,
            snakes,
            spec,
            ticks,
        }
    }

    /// Lends `look` the view from a seat, between ticks.
    pub(crate) fn of<R>(world: &World, seat: usize, look: impl FnOnce(&View) -> R) -> R {
        let round = world.resource::<Round>();
        let board = world.resource::<Board>();
        let snakes = by_seat(snakes(world).map(|(snake, _)| snake));
        let me = snakes[seat].expect("the round should have that seat");
        let rules = world.resource::<KnownRules>();
        let spec = round.spec_for(me.seat);
        look(&View::new(board, rules, me, &snakes, spec, round.tick()))
    }

    pub(crate) fn with_spec(self, spec: &'a RoundSpec) -> Self {
        Self { spec, ..self }
    }

    /// The board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The snake to steer.
    pub fn me(&self) -> &'a Snake {
        self.me
    }

    /// Every snake in seat order, dead ones included.
    pub fn snakes(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        self.snakes.iter().flatten().copied()
    }

    /// The other living snakes, in seat order.
    pub fn rivals(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let seat = self.me.seat;
        self.snakes()
            .filter(move |snake| snake.seat != seat && snake.is_alive())
    }

    /// What the mode says of its rules: how snakes move, health and hazards.
    pub fn known_rules(&self) -> &'a KnownRules {
        self.known_rules
    }

    /// A snake's health, in a round that has health.
    pub fn health(&self, snake: &Snake) -> Option<u32> {
        snake.gauge(self.known_rules.health?.gauge)
    }

    /// What is being played, with any options that were given to this seat alone.
    pub fn spec(&self) -> &'a RoundSpec {
        self.spec
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the snake survives this move under the [known rules](Self::known_rules), unless
    /// another head comes to meet it.
    pub fn is_safe(&self, direction: Direction) -> bool {
        let to = self.board.step(self.me.head(), direction);
        if !self.me.can_turn(direction) || self.starves(self.me, to) {
            return false;
        }
        match self.known_rules.moves {
            MoveRules::Core => self.can_enter(to),
            MoveRules::Battlesnake => self.can_enter(to) || self.is_left_by_rival(to),
        }
    }

    /// Whether a move into this cell takes the last of a snake's health.
    fn starves(&self, snake: &Snake, cell: Position) -> bool {
        let Some(health) = self.health(snake) else {
            return false;
        };
        let eats = matches!(self.board.tile(cell), Tile::Food | Tile::Prize);
        let hazard = self.known_rules.hazards.get(&cell).copied().unwrap_or(0);
        !eats && health.saturating_sub(hazard) <= 1
    }

    /// Under Battlesnake's rules, whether a rival is in this cell and is sure to be gone in time.
    fn is_left_by_rival(&self, cell: Position) -> bool {
        let tile = self.board.tile(cell);
        let Some(rival) = self.rivals().find(|rival| tile == Tile::Snake(rival.seat)) else {
            return false;
        };
        let tail_leaves = cell == rival.tail() && rival.growing() == 0;
        let is_removed_first = Direction::ALL
            .into_iter()
            .map(|direction| self.board.step(rival.head(), direction))
            .all(|to| self.board.tile(to) == Tile::Wall || self.starves(rival, to));
        tail_leaves || is_removed_first
    }

    /// Whether no wall or body is in the way of this move under the core's rules, whatever it costs
    /// in health. A rival's tail counts as leaving unless that snake could eat.
    pub fn is_clear(&self, direction: Direction) -> bool {
        self.me.can_turn(direction) && self.can_enter(self.board.step(self.me.head(), direction))
    }

    fn can_enter(&self, to: Position) -> bool {
        let tile = self.board.tile(to);
        let Tile::Snake(seat) = tile else {
            return !tile.is_solid();
        };

        let mine = Move::of(self.me, Some(to), self.board);
        let owners = match self.rivals().find(|rival| rival.seat == seat) {
            Some(rival) => self.hungriest_move(rival),
            None => mine,
        };
        resolve(&mine, &[mine, owners], |cell| self.board.tile(cell)).is_none()
    }

    /// The move of a rival whose head could go anywhere, and whose tail stays if it can eat.
    fn hungriest_move(&self, rival: &Snake) -> Move {
        let richest_cell = Direction::ALL
            .into_iter()
            .filter(|&direction| rival.can_turn(direction))
            .map(|direction| self.board.step(rival.head(), direction))
            .max_by_key(|&cell| self.board.meal(cell).growth);
        Move {
            to: None,
            ..Move::of(rival, richest_cell, self.board)
        }
    }

    /// A copy to take to another thread. It costs as much as the board is large.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.board.copy(),
            known_rules: self.known_rules.clone(),
            snakes: self.snakes().map(Snake::copy).collect(),
            me: self.me.seat,
            spec: self.spec.clone(),
            ticks: self.ticks,
        }
    }
}

/// A [`View`] that owns what it shows.
pub struct Snapshot {
    board: Board,
    known_rules: KnownRules,
    snakes: Vec<Snake>,
    me: Seat,
    spec: RoundSpec,
    ticks: u64,
}

impl Snapshot {
    /// Lends `look` the view.
    pub fn view<R>(&self, look: impl FnOnce(&View) -> R) -> R {
        let snakes = by_seat(&self.snakes);
        let me = &self.snakes[self.me.index()];
        look(&View::new(
            &self.board,
            &self.known_rules,
            me,
            &snakes,
            &self.spec,
            self.ticks,
        ))
    }
}
