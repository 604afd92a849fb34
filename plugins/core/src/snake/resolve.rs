//! The one rule of who crashes. The collision system, `View::is_safe` and search all use it.

use crate::board::{Board, Tile};
use crate::geometry::Position;
use crate::outcome::Cause;
use crate::seat::Seat;
use crate::snake::Snake;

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
    #[inline]
    pub fn of(snake: &Snake, to: Option<Position>, board: &Board) -> Self {
        let is_segment = |piece: &(Tile, _)| matches!(piece.0, Tile::Snake(_));
        let frees = Some(snake.tail()).filter(|&tail| {
            snake.growing == 0
                && to.is_some_and(|to| board.meal(to).growth == 0)
                && !board.covered(tail).iter().any(is_segment)
        });
        Self {
            seat: snake.seat,
            head: snake.head(),
            length: snake.length(),
            to,
            frees,
        }
    }

    fn swaps_with(&self, other: &Self) -> bool {
        self.seat != other.seat && self.to == Some(other.head) && other.to == Some(self.head)
    }
}

/// What each of the moves runs into, when all are made at once on a board that shows these tiles.
#[inline]
pub(crate) fn resolve(
    moves: &[Move],
    tile: impl Fn(Position) -> Tile,
) -> impl Iterator<Item = Option<Cause>> {
    moves.iter().map(move |me| {
        let obstacle = match tile(me.to?) {
            Tile::Snake(seat) => moves
                .iter()
                .find(|owner| owner.seat == seat)
                .and_then(|owner| {
                    let cause = if seat == me.seat {
                        Cause::OwnBody
                    } else {
                        Cause::Snake
                    };
                    (owner.frees != me.to && !me.swaps_with(owner)).then_some(cause)
                }),
            tile => tile.is_solid().then_some(Cause::Wall),
        };
        let beats_me = |other: &Move| {
            let heads_meet = other.seat != me.seat && (other.to == me.to || me.swaps_with(other));
            heads_meet && other.length >= me.length
        };
        obstacle.or_else(|| moves.iter().any(beats_me).then_some(Cause::Snake))
    })
}

/// Whether a head that meets no other is sure to live on this cell, so that [`resolve`] need not
/// be asked. That is so for nearly every move.
#[inline]
pub(crate) fn is_clear(board: &Board, to: Position) -> bool {
    !board.tile(to).is_solid()
}
