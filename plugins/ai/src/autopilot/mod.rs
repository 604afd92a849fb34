//! The champion: it cannot lose on an empty board, and fills it in few moves.
//!
//! [`streets`] keep it alive and [`sweep`] makes sure that it finishes. All the rest is for speed:
//! the [`planner`] runs a [`beam`] search whose steps are charged by [`pricing`]. A short snake
//! may roam off the streets. On any other board, or with no safe plan, it follows a [`circuit`].

mod open_board;
mod walled_board;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::grid::{LayoutWatcher, is_obstacle};
use crate::rival::Rival;
use crate::stuck::StuckDetector;
use open_board::Driver;
use walled_board::Circuit;

pub(crate) fn plugin(app: &mut App) {
    let help = "Does not crash, and fills the board fast";
    let bot = Bot::new("autopilot", "Autopilot", help, |_, stream| {
        Ok(StuckDetector::new(Autopilot::new(stream)))
    });
    app.register_bot(bot.stand_in());
}

/// Each way of playing is made when first needed, as each holds arrays the size of the board.
struct Autopilot {
    watch: LayoutWatcher,
    /// Whether the board has had nothing in the way so far.
    is_bare: bool,
    moves_off_streets: usize,
    driver: Option<Driver>,
    circuit: Option<Circuit>,
    greedy: Option<Greedy>,
    rival: Option<Rival>,
    stream: Stream,
}

impl Autopilot {
    fn new(stream: Stream) -> Self {
        let (watch, is_bare, moves_off_streets) = (LayoutWatcher::default(), true, 0);
        Self {
            watch,
            is_bare,
            moves_off_streets,
            driver: None,
            circuit: None,
            greedy: None,
            rival: None,
            stream,
        }
    }

    fn steer_alone(&mut self, view: &View) -> Option<Direction> {
        let (board, size) = (view.board(), view.board().size());
        if self.watch.has_changed(board) && self.is_bare {
            let is_in_the_way = |tile| is_obstacle(tile) || tile == Tile::Item;
            self.is_bare = size.width().min(size.height()) > 1
                && !size.cells().any(|cell| is_in_the_way(board.tile(cell)));
        }
        let mut driver = self
            .is_bare
            .then(|| self.driver.get_or_insert_with(|| Driver::new(size)));
        if let Some(direction) = driver.as_mut().and_then(|driver| driver.steer(view)) {
            self.moves_off_streets = 0;
            return Some(direction);
        }
        // A body's length of moves that obey the signs puts the snake back on the streets.
        self.moves_off_streets += 1;
        let driver = driver.filter(|_| self.moves_off_streets < size.area());
        let obeys_signs = |way| {
            driver
                .as_ref()
                .is_some_and(|it| it.is_street(view.me().head(), way))
        };
        if size.area() > walled_board::MOST_CELLS {
            return Direction::ALL
                .into_iter()
                .find(|&way| obeys_signs(way) && view.is_safe(way));
        }
        self.circuit
            .get_or_insert_with(|| Circuit::new(self.stream.clone()))
            .steer(view, obeys_signs)
    }
}

impl Pilot for Autopilot {
    fn steer(&mut self, view: &View) -> Direction {
        if view.rivals().next().is_some() {
            let rival = self
                .rival
                .get_or_insert_with(|| Rival::new(view, self.stream.clone()));
            return rival.steer(view);
        }
        self.steer_alone(view).unwrap_or_else(|| {
            self.greedy
                .get_or_insert_with(|| Greedy::new(view, self.stream.clone()))
                .steer(view)
        })
    }
}
