//! The bot that fills the board. On each move it asks the first of these that has an answer:
//!
//! 1. [`Rival`], while another snake is alive.
//! 2. [`open_board`], if there are no walls, portals or items. It cannot lose, and it is fast.
//! 3. [`walled_board`], which is safe on any board, and from wherever a person left the snake.
//! 4. [`Greedy`], which promises nothing.

mod open_board;
mod walled_board;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::grid::{LayoutWatcher, has_rivals, is_obstacle};
use crate::rival::Rival;
use crate::stuck::StuckDetector;
use open_board::OpenBoardPilot;
use walled_board::WalledBoardPilot;

pub use open_board::AutopilotWeights;

pub(crate) fn plugin(app: &mut App) {
    let help = "Does not crash, and fills the board fast";
    let bot = Bot::new("autopilot", "Autopilot", help, |_, stream| {
        let autopilot = Autopilot::new(stream, AutopilotWeights::default());
        Ok(StuckDetector::new(autopilot))
    });
    app.register_bot(bot.stand_in());
}

#[derive(Clone)]
pub(crate) struct Autopilot {
    stream: Stream,
    weights: AutopilotWeights,
    layout: LayoutWatcher,
    /// Whether the board has had nothing in the way so far.
    is_board_open: bool,
    /// The moves since the open-board pilot last had an answer.
    moves_off_grid: usize,

    // Each is made when first needed, since each holds arrays the size of the board.
    rival: Option<Rival>,
    open_board: Option<OpenBoardPilot>,
    walled_board: Option<WalledBoardPilot>,
    greedy: Option<Greedy>,
}

impl Pilot for Autopilot {
    fn steer(&mut self, view: &View) -> Direction {
        if has_rivals(view) {
            return self.steer_as_rival(view);
        }
        if let Some(direction) = self.steer_on_open_board(view) {
            self.moves_off_grid = 0;
            return direction;
        }

        self.moves_off_grid += 1;
        if let Some(direction) = self.steer_on_walled_board(view) {
            return direction;
        }
        self.steer_as_greedy(view)
    }
}

impl Autopilot {
    pub fn new(stream: Stream, weights: AutopilotWeights) -> Self {
        Self {
            stream,
            weights,
            layout: LayoutWatcher::default(),
            is_board_open: true,
            moves_off_grid: 0,
            rival: None,
            open_board: None,
            walled_board: None,
            greedy: None,
        }
    }

    fn steer_as_rival(&mut self, view: &View) -> Direction {
        self.rival
            .get_or_insert_with(|| Rival::new(view, self.stream.clone()))
            .steer(view)
    }

    fn steer_on_open_board(&mut self, view: &View) -> Option<Direction> {
        let board = view.board();
        if self.is_board_open && self.layout.has_changed(board) {
            self.is_board_open = is_open(board);
        }
        if !self.is_board_open {
            return None;
        }

        self.open_board
            .get_or_insert_with(|| OpenBoardPilot::new(board.size(), self.weights))
            .steer(view)
    }

    fn steer_on_walled_board(&mut self, view: &View) -> Option<Direction> {
        let preferred = self.moves_back_onto_grid(view);
        if view.board().size().area() > walled_board::MAX_AREA {
            return preferred.first().copied();
        }

        self.walled_board
            .get_or_insert_with(|| WalledBoardPilot::new(self.stream.clone()))
            .steer(view, &preferred)
    }

    /// The safe moves that follow the one-way grid. A body's length of them lets the open-board
    /// pilot take over again. If that has not happened within a lap of the board, there are none.
    fn moves_back_onto_grid(&self, view: &View) -> Vec<Direction> {
        let is_worth_trying =
            self.is_board_open && self.moves_off_grid < view.board().size().area();
        match &self.open_board {
            Some(pilot) if is_worth_trying => pilot.safe_one_way_moves(view),
            _ => Vec::new(),
        }
    }

    fn steer_as_greedy(&mut self, view: &View) -> Direction {
        self.greedy
            .get_or_insert_with(|| Greedy::new(view, self.stream.clone()))
            .steer(view)
    }
}

/// Whether the one-way grid fits the board.
fn is_open(board: &Board) -> bool {
    let size = board.size();
    let has_room_to_turn = size.width().min(size.height()) > 1;
    let is_in_the_way = |tile| is_obstacle(tile) || tile == Tile::Item;
    has_room_to_turn && !size.cells().any(|cell| is_in_the_way(board.tile(cell)))
}
