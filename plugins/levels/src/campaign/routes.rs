//! How far apart cells are for a snake.

use std::collections::{BTreeSet, VecDeque};

use ecsnake_core::prelude::*;

/// Where a head is, and its heading.
pub(super) type Pose = (Position, Direction);

pub(super) fn fewest_moves(board: &Board, from: Pose, to: Position) -> Option<u32> {
    let (_, moves) = nearest_first(board, from).find(|&((cell, _), _)| cell == to)?;
    Some(moves)
}

/// The moves between the two cells that are farthest apart, as a double sweep finds them: it goes
/// to the farthest cell, and from there to the farthest again.
pub(super) fn longest_route(board: &Board, start: Pose) -> u32 {
    let farthest = |from| nearest_first(board, from).last().unwrap_or((from, 0));
    let (far_end, _) = farthest(start);
    let (_, moves) = farthest(far_end);
    moves
}

/// A breadth-first search: round walls and through portals, with no turning back on the spot.
fn nearest_first(board: &Board, from: Pose) -> impl Iterator<Item = (Pose, u32)> {
    let mut queue = VecDeque::from([(from, 0)]);
    let mut seen = BTreeSet::new();

    std::iter::from_fn(move || {
        let ((cell, heading), moves) = queue.pop_front()?;
        for direction in heading.onward() {
            let next = board.step(cell, direction);
            let is_open = !matches!(board.tile(next), Tile::Wall | Tile::Portal);
            if is_open && seen.insert((next, direction)) {
                queue.push_back(((next, direction), moves + 1));
            }
        }
        Some(((cell, heading), moves))
    })
}
