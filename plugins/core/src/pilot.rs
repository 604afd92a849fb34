//! What a bot is, and what it sees.

use crate::board::{Board, Tile};
use crate::geometry::Direction;
use crate::snake::{Seat, Snake};

/// Steers one snake for one round. A function from `&View` to [`Direction`] is a pilot too.
pub trait Pilot: Send + Sync + 'static {
    /// The direction for this tick. A reversal is ignored, and the snake goes straight on.
    fn steer(&mut self, view: &View) -> Direction;
}

impl<F: FnMut(&View) -> Direction + Send + Sync + 'static> Pilot for F {
    fn steer(&mut self, view: &View) -> Direction {
        self(view)
    }
}

/// What a player sees before a tick: the board and the snakes, but not the dice.
#[derive(Clone, Copy)]
pub struct View<'a> {
    board: &'a Board,
    me: &'a Snake,
    snakes: &'a [Option<&'a Snake>; Seat::COUNT],
}

impl<'a> View<'a> {
    pub(crate) fn new(
        board: &'a Board,
        me: &'a Snake,
        snakes: &'a [Option<&'a Snake>; Seat::COUNT],
    ) -> Self {
        Self { board, me, snakes }
    }

    /// The board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// The snake to steer.
    pub fn me(&self) -> &'a Snake {
        self.me
    }

    /// The other living snakes, in seat order.
    pub fn rivals(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        let seat = self.me.seat;
        self.snakes
            .iter()
            .flatten()
            .copied()
            .filter(move |snake| snake.seat != seat && snake.is_alive())
    }

    /// Whether the snake survives this move, unless another head comes to the same cell.
    pub fn is_safe(&self, direction: Direction) -> bool {
        let cell = self.board.step(self.me.head(), direction);
        let tile = self.board.tile(cell);
        let tail_leaves =
            tile == Tile::Snake(self.me.seat) && cell == self.me.tail() && self.me.growing == 0;
        self.me.can_turn(direction) && (!tile.is_solid() || tail_leaves)
    }
}

/// The snakes by seat, whatever order a query gave them in.
pub(crate) fn by_seat<'a>(
    snakes: impl IntoIterator<Item = &'a Snake>,
) -> [Option<&'a Snake>; Seat::COUNT] {
    let mut seats = [None; Seat::COUNT];
    for snake in snakes {
        seats[snake.seat.index()] = Some(snake);
    }
    seats
}
