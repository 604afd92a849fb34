//! The one rule of who crashes. The collision system, `View::is_clear` and search all use it.

use super::Snake;
use super::outcome::{Cause, Killer};
use crate::board::{Board, Tile};
use crate::geometry::Position;
use crate::spec::seat::Seat;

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
    let tile = tile(mine.to?);
    if matches!(tile, Tile::Wall | Tile::Portal) {
        Some(Cause::Wall)
    } else if body_in_the_way(mine, moves, tile) == Some(mine.seat) {
        Some(Cause::OwnBody)
    } else {
        killer(mine, moves, tile).map(|_| Cause::Snake)
    }
}

/// The other snake that one runs into, when the cell that it enters has this tile.
pub(crate) fn killer(mine: &Move, moves: &[Move], tile: Tile) -> Option<Killer> {
    if matches!(tile, Tile::Wall | Tile::Portal) {
        return None;
    }
    if let Some(owner) = body_in_the_way(mine, moves, tile) {
        return (owner != mine.seat).then_some(Killer::body(owner));
    }

    // Where heads meet, only a strictly longer snake lives.
    let rivals = moves.iter().filter(|other| mine.meets(other));
    let longest = rivals.max_by_key(|other| other.length)?;
    (longest.length >= mine.length).then_some(Killer::head(longest.seat))
}

fn body_in_the_way(mine: &Move, moves: &[Move], tile: Tile) -> Option<Seat> {
    let owner = moves.iter().find(|other| tile == Tile::Snake(other.seat))?;
    // A tail may leave in time, and heads that swap are judged as heads that meet.
    let is_in_the_way = owner.frees != mine.to && !mine.swaps_with(owner);
    is_in_the_way.then_some(owner.seat)
}
