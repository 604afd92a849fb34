//! What one stage of a move hands to the next.

use bevy_ecs::prelude::*;

use super::Snake;
use crate::board::Board;
use crate::geometry::Position;

/// What plugins have asked of a snake's next move. `Movement` uses it up.
#[derive(Component, Clone, Copy, Default, Debug)]
pub(crate) struct Plan {
    pub next_move: NextMove,
    pub extra_moves: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) enum NextMove {
    #[default]
    Onward,
    Hold,
    JumpTo(Position),
}

impl Plan {
    /// The cell that the head enters under this plan.
    pub fn destination(&self, snake: &Snake, board: &Board) -> Position {
        match self.next_move {
            NextMove::Onward => board.step(snake.head(), snake.heading()),
            NextMove::Hold => snake.head(),
            NextMove::JumpTo(cell) => cell,
        }
    }
}

/// What `Movement` tells `Growth`.
#[derive(Component, Clone, Copy, Default, Debug)]
pub(crate) struct LastMove {
    pub was_held: bool,
    /// The cell that the tail left, where a new segment can go.
    pub vacated: Option<Position>,
}

/// Moves one snake now, in a round whose rules replace the `Movement` stage.
#[derive(EntityEvent)]
pub(crate) struct Advance(pub Entity);

/// A dead snake is about to be placed again.
#[derive(EntityEvent)]
pub(crate) struct Revived(pub Entity);
