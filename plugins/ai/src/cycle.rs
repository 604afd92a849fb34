//! Follows a fixed Hamiltonian cycle: a closed path that visits every cell once.
//!
//! It zig-zags down the rows and returns up the first column. Rows pair up, out and back, so an
//! odd height leaves a spare row, which the last pass collects:
//!
//! ```text
//! even height    odd height     both sides odd, with edges that wrap
//!   → → → ↓        → → → ↓        → → → → ↓
//!   ↑ ↓ ← ←        ↑ ↓ ← ←        ↑ ↓ ← ← ←
//!   ↑ → → ↓        ↑ → → ↓        ↑ → → → ↓
//!   ↑ ← ← ←        ↑ ↓ ← ↓        ↑ ↓ ← ← ←
//!                  ↑ ← ↑ ←        ↑ → → → →
//! ```

use bevy_app::App;
use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::*;

use crate::grid::is_obstacle;

pub(crate) fn plugin(app: &mut App) {
    let help = "Follows one fixed path through every cell: safe, and slow";
    app.register_bot(Bot::new("cycle", "Cycle", help, |view, _| {
        Cycle::for_round(view)
    }));
}

/// One of the eight ways to lay the zig-zag on the board.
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

    fn duplicate(&self) -> Option<Box<dyn Pilot>> {
        Some(Box::new(*self))
    }
}

impl Cycle {
    /// The cycle that the snake already lies along, so that no amount of food can upset it.
    fn for_round(view: &View) -> Result<Self, String> {
        let board = view.board();
        let size = board.size();
        if let Some(cell) = size.cells().find(|&cell| is_obstacle(board.tile(cell))) {
            return Err(say!("cycle-is-blocked", cell));
        }
        if size.width().min(size.height()) < 2 {
            return Err(say!("cycle-is-thin", size));
        }
        if size.area() % 2 == 1 && !board.wraps() {
            return Err(say!("cycle-is-odd", size));
        }

        for backward in [false, true] {
            for upside_down in [false, true] {
                for mirrored in [false, true] {
                    let cycle = Self {
                        mirrored,
                        upside_down,
                        backward,
                    };
                    if cycle.lies_under(view.me(), board) {
                        return Ok(cycle);
                    }
                }
            }
        }
        Err(say!("cycle-misses-start"))
    }

    fn lies_under(self, snake: &Snake, board: &Board) -> bool {
        let mut past_moves = snake.cells().skip(1).zip(snake.cells());
        past_moves.all(|(from, to)| board.step(from, self.exit(board, from)) == to)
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

    fn forward_exit(self, size: Size, mut cell: Position) -> Direction {
        if self.mirrored {
            cell.x = size.width() - 1 - cell.x;
        }
        if self.upside_down {
            cell.y = size.height() - 1 - cell.y;
        }

        match zig_zag_exit(size, cell) {
            direction @ (Left | Right) if self.mirrored => direction.opposite(),
            direction @ (Up | Down) if self.upside_down => direction.opposite(),
            direction => direction,
        }
    }
}

/// The arrow of a cell in the pictures above.
fn zig_zag_exit(size: Size, Position { x, y }: Position) -> Direction {
    let last_paired_row = size.height() / 2 * 2 - 1;
    let has_spare_row = size.height() % 2 == 1;

    if x == 0 {
        if y == 0 { Right } else { Up }
    } else if has_spare_row && y == last_paired_row {
        exit_above_spare_row(size, x)
    } else if y > last_paired_row {
        exit_in_spare_row(size, x)
    } else if y % 2 == 0 {
        if x == size.width() - 1 { Down } else { Right }
    } else if x == 1 && y < last_paired_row {
        Down
    } else {
        Left
    }
}

fn exit_above_spare_row(size: Size, x: i32) -> Direction {
    let has_even_width = size.width() % 2 == 0;
    let goes_down = if has_even_width { x % 2 == 1 } else { x == 1 };
    if goes_down { Down } else { Left }
}

fn exit_in_spare_row(size: Size, x: i32) -> Direction {
    if size.width() % 2 == 1 {
        Right
    } else if x % 2 == 0 {
        Up
    } else {
        Left
    }
}
