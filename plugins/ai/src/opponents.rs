//! Three opponents for versus, each of which beats the one before.

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::grid::next_cell;
use crate::rival::Rival;
use crate::stuck::StuckDetector;

/// The easy bot ignores the food on one move in this many.
const IGNORES_FOOD_ONE_IN: usize = 4;

pub(crate) fn plugin(app: &mut App) {
    let help = "Ambles toward food, and looks one move ahead";
    let easy = Bot::new("easy", "Easy", help, |_, stream| {
        Ok(StuckDetector::new(Easy { stream }))
    });

    let help = "Races for food, and keeps a way out";
    let medium = Bot::new("medium", "Medium", help, |view, stream| {
        Ok(StuckDetector::new(Greedy::new(view, stream)))
    });

    let help = "Hunts you down";
    let hard = Bot::new("hard", "Hard", help, |view, stream| {
        Ok(StuckDetector::new(Rival::new(view, stream)))
    });

    for bot in [easy, medium, hard] {
        app.register_bot(bot.opponent());
    }
}

#[derive(Clone)]
struct Easy {
    stream: Stream,
}

impl Pilot for Easy {
    fn steer(&mut self, view: &View) -> Direction {
        let heading = view.me().heading();
        let mut safe_moves = heading
            .onward()
            .into_iter()
            .filter(|&direction| view.is_clear(direction));

        let ignores_food = self.stream.below(IGNORES_FOOD_ONE_IN) == 0;
        let choice = if ignores_food {
            safe_moves.next()
        } else {
            safe_moves.min_by_key(|&direction| distance_to_food(view, direction))
        };
        choice.unwrap_or(heading)
    }

    fn reseed(&mut self, stream: Stream) {
        self.stream = stream;
    }
}

/// How far the nearest food is after a move, if nothing were in the way.
fn distance_to_food(view: &View, direction: Direction) -> Option<u32> {
    let cell = next_cell(view, direction);
    view.board().food().map(|food| food.distance(cell)).min()
}
