//! The shape of one segment, which depends on where its neighbours are.

use crate::board::Board;
use crate::geometry::{Direction, Position};
use crate::snake::Snake;

/// What one cell of a snake looks like.
///
/// ```text
/// T B B        the corner is Body { ahead: Down, behind: Left }
///     H        the head is Head { facing: Down, behind: Up }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum SnakePart {
    /// The first segment.
    Head {
        /// The way that it looks.
        facing: Direction,
        /// The way toward the tail.
        behind: Direction,
    },
    /// A segment between two others.
    Body {
        /// The way toward the head.
        ahead: Direction,
        /// The way toward the tail.
        behind: Direction,
    },
    /// The last segment.
    Tail {
        /// The way toward the head.
        ahead: Direction,
    },
}

impl SnakePart {
    /// Each cell of a snake with its part, from the head.
    pub fn all(snake: &Snake, board: &Board) -> impl Iterator<Item = (Position, Self)> {
        let cells = snake.cells().enumerate();
        cells.map(|(index, cell)| (cell, Self::of(snake, board, index)))
    }

    /// The part that is this many segments behind the head.
    pub fn of(snake: &Snake, board: &Board, index: usize) -> Self {
        // Where a rule has sent the head far away, the body looks as if it went straight on.
        let came_by = step_toward_head(snake, board, index + 1);
        if index == 0 {
            let facing = snake.heading();
            let behind = came_by.unwrap_or(facing).opposite();
            return Self::Head { facing, behind };
        }

        let ahead = step_toward_head(snake, board, index)
            .or(came_by)
            .unwrap_or(snake.heading());
        if index + 1 >= snake.length() {
            return Self::Tail { ahead };
        }

        let behind = came_by.unwrap_or(ahead).opposite();
        Self::Body { ahead, behind }
    }

    /// Whether the snake goes on from this part in a direction.
    pub fn joins(self, direction: Direction) -> bool {
        match self {
            Self::Head { behind, .. } => direction == behind,
            Self::Body { ahead, behind } => direction == ahead || direction == behind,
            Self::Tail { ahead } => direction == ahead,
        }
    }
}

/// The step that leads from a segment to the one before it, perhaps over an edge or by a portal.
fn step_toward_head(snake: &Snake, board: &Board, index: usize) -> Option<Direction> {
    let from = snake.cell(index)?;
    let to = snake.cell(index - 1)?;
    Direction::ALL
        .into_iter()
        .find(|&direction| board.step(from, direction) == to)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction::{Down, Left, Right, Up};
    use crate::testing::TestGame;

    #[test]
    fn each_part_points_to_its_neighbours() {
        let game = TestGame::from_picture("oo\n.v\n..");
        let parts = SnakePart::all(game.snake(), game.board()).map(|(_, part)| part);

        let corner = SnakePart::Body {
            ahead: Down,
            behind: Left,
        };
        let head = SnakePart::Head {
            facing: Down,
            behind: Up,
        };
        let tail = SnakePart::Tail { ahead: Right };
        assert_eq!(Vec::from_iter(parts), [head, corner, tail]);
    }
}
