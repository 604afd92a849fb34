//! The champion: it cannot lose on an empty board, and fills it in few moves.
//!
//! [`streets`] keep it alive and [`sweep`] makes sure that it finishes. All the rest is for speed:
//! the [`planner`] runs a [`beam`] search whose steps are charged by [`pricing`].

mod beam;
mod body;
mod driver;
mod flood;
mod planner;
mod pricing;
mod rings;
mod streets;
mod sweep;
#[cfg(test)]
mod tests;
mod trails;
mod weights;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::greedy::Greedy;
use crate::rival::Rival;
use crate::survey::Survey;
use driver::Driver;

pub(crate) fn plugin(app: &mut App) {
    let help = "Never loses on an empty board, and fills it fast";
    app.register_bot(Bot::new("autopilot", "Autopilot", help, |_, stream| {
        Ok(Autopilot { survey: Survey::default(), driver: None, greedy: None, rival: None, stream })
    }));
}

/// Each way of playing is made when first needed, as each holds arrays the size of the board.
struct Autopilot {
    survey: Survey,
    driver: Option<Driver>,
    greedy: Option<Greedy>,
    rival: Option<Rival>,
    stream: Stream,
}

impl Pilot for Autopilot {
    fn steer(&mut self, view: &View) -> Direction {
        if view.rivals().next().is_some() {
            let rival = self.rival.get_or_insert_with(|| Rival::new(view, self.stream.clone()));
            return rival.steer(view);
        }
        if self.survey.refresh(view)
            && let Some(driver) = &mut self.driver
        {
            driver.forget_route();
        }
        let new_greedy = || Greedy::new(view, self.stream.clone());
        let size = view.board().size();
        if self.survey.has_obstacles() || size.width().min(size.height()) < 2 {
            return self.greedy.get_or_insert_with(new_greedy).steer(view);
        }
        let driver = self.driver.get_or_insert_with(|| Driver::new(size));
        driver.steer(view).unwrap_or_else(|| {
            // A body's length of moves that obey the signs puts the snake back on the streets.
            let obeys_signs = |direction| driver.is_street(view.me().head(), direction);
            self.greedy.get_or_insert_with(new_greedy).steer_preferring(view, obeys_signs)
        })
    }
}
