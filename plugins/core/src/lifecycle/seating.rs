//! Where the snakes start.

use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::random::Stream;
use crate::snake::{Placement, Snake};
use crate::spec::RoundSpec;

/// A place for each player, on a board that holds its walls and portals.
pub(super) fn placements(spec: &RoundSpec, board: &Board) -> Vec<Placement> {
    let (width, height) = (spec.size.width(), spec.size.height());
    let count = spec.players.len() as i32;
    if let Some(starts @ [_, _, ..]) = spec.level.as_ref().map(|level| level.starts()) {
        // The first and the last face each other on a board that is the same turned half round.
        let start = |seat: usize| {
            starts[if seat.is_multiple_of(2) {
                seat / 2
            } else {
                starts.len() - 1 - seat / 2
            }]
        };
        let is_on_left = |head: Position| (2 * head.x + 1, 2 * head.y) < (width, height);
        let heading = |head| {
            if is_on_left(head) {
                Direction::Right
            } else {
                Direction::Left
            }
        };
        let mut taken = starts.to_vec();
        let place = |head| {
            let placement = lay(board, head, heading(head), &taken);
            taken.extend(&placement.cells);
            placement
        };
        return (0..spec.players.len()).map(start).map(place).collect();
    }
    if count == 1 {
        let middle = Position::new(width / 2, height / 2);
        let head = spec.level.as_ref().map_or(middle, |level| level.start());
        return vec![lay(board, head, Direction::Right, &[])];
    }
    // Each has a row to itself, and each pair is the same turned half round.
    let inset = (width / 4).max(Snake::START_LENGTH as i32 - 1);
    let place = |seat: i32| {
        let pair = seat / 2;
        let y = (2 * pair + 1) * height / (2 * count);
        let (x, heading) = match pair % 2 {
            0 => (inset, Direction::Right),
            _ => (width - 1 - inset, Direction::Left),
        };
        match seat % 2 {
            0 => lay(board, Position::new(x, y), heading, &[]),
            _ => lay(
                board,
                Position::new(width - 1 - x, height - 1 - y),
                heading.opposite(),
                &[],
            ),
        }
    };
    let mut places: Vec<_> = (0..count).map(place).collect();
    if count > 2 {
        // Outer and inner rows differ, so the dice share them out.
        Stream::new(spec.seed, "seating").shuffle(&mut places);
    }
    places
}

/// A snake with as much body behind its head as there is room for, and the rest owed.
fn lay(board: &Board, head: Position, heading: Direction, taken: &[Position]) -> Placement {
    let open = |cell| {
        board.size().contains(cell) && board.tile(cell) == Tile::Empty && !taken.contains(&cell)
    };
    // A body would block the only way out of a dead end, so there the head starts alone.
    let has_exit = heading
        .onward()
        .into_iter()
        .any(|direction| open(board.step(head, direction)));
    let behind = |cell: &Position| {
        Some(cell.offset(heading.opposite())).filter(|&cell| has_exit && open(cell))
    };
    let cells: Vec<_> = std::iter::successors(Some(head), behind)
        .take(Snake::START_LENGTH)
        .collect();
    Placement {
        growing: (Snake::START_LENGTH - cells.len()) as u32,
        cells,
        heading,
    }
}
