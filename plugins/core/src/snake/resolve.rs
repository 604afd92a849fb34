//! The one rule of who crashes. The collision system, `View::is_safe` and search all use it.

use super::Snake;
use crate::board::{Board, Tile};
use crate::geometry::Position;
use crate::outcome::Cause;
use crate::seat::Seat;

/// What the rule needs to know of one living snake.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub seat: Seat,
    pub head: Position,
    pub length: usize,
    /// Where its head goes, unless it stands still or that is not known.
    pub to: Option<Position>,
    /// The cell that its tail leaves free.
    pub frees: Option<Position>,
}

impl Move {
    /// The move of a snake on the board.
    pub fn of(snake: &Snake, to: Option<Position>, board: &Board) -> Self {
        let tail = snake.tail();
        let tail_moves = to.is_some_and(|to| snake.growing == 0 && board.meal(to).growth == 0);
        let mut under_tail = board.covered(tail).iter();
        let tail_is_doubled = under_tail.any(|piece| matches!(piece.tile, Tile::Snake(_)));
        Self {
            seat: snake.seat,
            head: snake.head(),
            length: snake.length(),
            to,
            frees: (tail_moves && !tail_is_doubled).then_some(tail),
        }
    }

    fn swaps_with(&self, other: &Self) -> bool {
        self.seat != other.seat && self.to == Some(other.head) && other.to == Some(self.head)
    }

    /// Whether the two heads enter one cell, or each other's.
    fn meets(&self, other: &Self) -> bool {
        self.seat != other.seat && (self.to == other.to || self.swaps_with(other))
    }
}

/// What one snake runs into, when all of `moves` are made at once on a board with these tiles.
pub(crate) fn resolve(
    mine: &Move,
    moves: &[Move],
    tile: impl Fn(Position) -> Tile,
) -> Option<Cause> {
    let to = mine.to?;

    match tile(to) {
        Tile::Wall | Tile::Portal => return Some(Cause::Wall),
        Tile::Snake(seat) => {
            let owner = moves.iter().find(|other| other.seat == seat);
            // A tail may leave in time, and heads that swap are judged below.
            let is_in_the_way =
                owner.is_some_and(|owner| owner.frees != Some(to) && !mine.swaps_with(owner));
            if is_in_the_way && seat == mine.seat {
                return Some(Cause::OwnBody);
            }
            if is_in_the_way {
                return Some(Cause::Snake);
            }
        }
        _ => {}
    }

    // Where heads meet, only a strictly longer snake lives.
    let beats_me = |other: &Move| mine.meets(other) && other.length >= mine.length;
    moves.iter().any(beats_me).then_some(Cause::Snake)
}
