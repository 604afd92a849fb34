//! Follows one fixed cycle through every cell, working out each move from the head's position.

use bevy_app::App;
use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::*;

use crate::grid::is_obstacle;

pub(crate) fn plugin(app: &mut App) {
    let help = "Follows one fixed path through every cell: safe, and slow";
    app.register_bot(Bot::new("cycle", "Cycle", help, |view, _| {
        Cycle::under(view)
    }));
}

/// A zig-zag down the rows with a lane back up the first column, turned to suit the snake.
#[derive(Clone, Copy)]
struct Cycle {
    mirrored: bool,
    upside_down: bool,
    backward: bool,
}

impl Pilot for Cycle {
    fn steer(&mut self, view: &View) -> Direction {
        self.exit(view.board(), view.me().head())
    }
}

impl Cycle {
    /// The cycle that the snake already lies along, so that no amount of food can upset it.
    fn under(view: &View) -> Result<Self, String> {
        let (board, size) = (view.board(), view.board().size());
        if let Some(cell) = size.cells().find(|&cell| is_obstacle(board.tile(cell))) {
            return Err(say!("cycle-is-blocked", cell));
        }
        if size.width().min(size.height()) < 2 {
            return Err(say!("cycle-is-thin", size));
        }
        if size.area() % 2 == 1 && !board.wraps() {
            return Err(say!("cycle-is-odd", size));
        }
        let carries_snake = |cycle: &Self| {
            let mut steps = view.me().cells().skip(1).zip(view.me().cells());
            steps.all(|(from, to)| board.step(from, cycle.exit(board, from)) == to)
        };
        (0..8)
            .map(|n| Self {
                mirrored: n & 1 > 0,
                upside_down: n & 2 > 0,
                backward: n & 4 > 0,
            })
            .find(carries_snake)
            .ok_or_else(|| say!("cycle-misses-start"))
    }

    fn exit(self, board: &Board, cell: Position) -> Direction {
        let size = board.size();
        if !self.backward {
            return self.forward_exit(size, cell);
        }
        let leads_here = |&direction: &Direction| {
            let neighbour = board.step(cell, direction);
            size.contains(neighbour) && self.forward_exit(size, neighbour) == direction.opposite()
        };
        Direction::ALL
            .into_iter()
            .find(leads_here)
            .expect("a cycle enters every cell")
    }

    fn forward_exit(self, size: Size, cell: Position) -> Direction {
        let x = if self.mirrored {
            size.width() - 1 - cell.x
        } else {
            cell.x
        };
        let y = if self.upside_down {
            size.height() - 1 - cell.y
        } else {
            cell.y
        };
        match zig_zag(size, x, y) {
            direction @ (Left | Right) if self.mirrored => direction.opposite(),
            direction @ (Up | Down) if self.upside_down => direction.opposite(),
            direction => direction,
        }
    }
}

/// The way out of a cell. Rows pair up, out and back, so an odd height leaves a spare row.
fn zig_zag(size: Size, x: i32, y: i32) -> Direction {
    let last_paired_row = size.height() / 2 * 2 - 1;
    let has_spare_row = size.height() % 2 == 1;
    if x == 0 {
        if y == 0 { Right } else { Up }
    } else if has_spare_row && y >= last_paired_row {
        collect_spare_row(size, x, y > last_paired_row)
    } else if y % 2 == 0 {
        if x == size.width() - 1 { Down } else { Right }
    } else if x == 1 && y < last_paired_row {
        Down
    } else {
        Left
    }
}

/// On an even width the last pass weaves through the spare row. On an odd one it takes that row
/// in a single lap, across the wrapping edge.
fn collect_spare_row(size: Size, x: i32, in_spare_row: bool) -> Direction {
    let weaves = size.width() % 2 == 0;
    match (weaves, in_spare_row) {
        (true, false) if x % 2 == 1 => Down,
        (true, true) if x % 2 == 0 => Up,
        (false, false) if x == 1 => Down,
        (false, true) => Right,
        _ => Left,
    }
}
