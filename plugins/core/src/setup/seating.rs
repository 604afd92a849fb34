//! Where the snakes start.

use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position, Size};
use crate::random::Stream;
use crate::snake::Snake;
use crate::spec::RoundSpec;
use crate::spec::position::Placement;

/// A place for each player, on a board that holds its walls and portals.
pub(crate) fn placements(spec: &RoundSpec, board: &Board, seed: u64) -> Vec<Placement> {
    let count = spec.players.len();
    let middle = Position::new(spec.size.width() / 2, spec.size.height() / 2);

    match spec.level.as_ref().map(|level| level.starts()) {
        Some(&[only_start]) => vec![place(board, only_start, Direction::Right, &[])],
        Some(starts) => on_drawn_starts(board, starts, count),
        None if count == 1 => vec![place(board, middle, Direction::Right, &[])],
        None => on_own_rows(board, count, seed),
    }
}

/// Seats take the first start, then the last, then the second, and so on. On a board that is the
/// same turned half round, each pair is then placed alike.
fn on_drawn_starts(board: &Board, starts: &[Position], count: usize) -> Vec<Placement> {
    let mut taken = starts.to_vec();
    let mut placements = Vec::new();
    for seat in 0..count {
        let pair = seat / 2;
        let head = if seat.is_multiple_of(2) {
            starts[pair]
        } else {
            starts[starts.len() - 1 - pair]
        };
        let placement = place(board, head, toward_middle(board.size(), head), &taken);
        taken.extend(&placement.cells);
        placements.push(placement);
    }
    placements
}

/// In the middle column itself, the top half faces right and the bottom half left.
fn toward_middle(size: Size, head: Position) -> Direction {
    let twice_x = 2 * head.x + 1;
    let is_in_top_half = 2 * head.y < size.height();
    if twice_x < size.width() || (twice_x == size.width() && is_in_top_half) {
        Direction::Right
    } else {
        Direction::Left
    }
}

/// Each snake has a row to itself, and each pair is the same turned half round.
///
/// ```text
/// o o > . . . . .    pair 0
/// . . . . . < c c    pair 1
/// d d > . . . . .    pair 1
/// . . . . . < b b    pair 0
/// ```
fn on_own_rows(board: &Board, count: usize, seed: u64) -> Vec<Placement> {
    let width = board.size().width();
    let height = board.size().height();
    let inset = (width / 4).max(Snake::START_LENGTH as i32 - 1);

    let mut placements = Vec::new();
    for seat in 0..count as i32 {
        let pair = seat / 2;
        let y = (2 * pair + 1) * height / (2 * count as i32);
        let (mut head, mut heading) = match pair % 2 {
            0 => (Position::new(inset, y), Direction::Right),
            _ => (Position::new(width - 1 - inset, y), Direction::Left),
        };
        if seat % 2 == 1 {
            head = Position::new(width - 1 - head.x, height - 1 - head.y);
            heading = heading.opposite();
        }
        placements.push(place(board, head, heading, &[]));
    }

    if count > 2 {
        // Outer and inner rows differ, so the dice share them out.
        Stream::new(seed, "seating").shuffle(&mut placements);
    }
    placements
}

/// A snake with as much body behind its head as there is room for, and the rest owed.
fn place(board: &Board, head: Position, heading: Direction, taken: &[Position]) -> Placement {
    let is_open = |cell| {
        board.size().contains(cell) && board.tile(cell) == Tile::Empty && !taken.contains(&cell)
    };
    // A body would block the only way out of a dead end, so there the head starts alone.
    let has_exit = heading
        .onward()
        .into_iter()
        .any(|direction| is_open(board.step(head, direction)));

    let mut cells = vec![head];
    let mut behind = head.offset(heading.opposite());
    while has_exit && cells.len() < Snake::START_LENGTH && is_open(behind) {
        cells.push(behind);
        behind = behind.offset(heading.opposite());
    }

    Placement {
        growing: (Snake::START_LENGTH - cells.len()) as u32,
        cells,
        heading,
    }
}
