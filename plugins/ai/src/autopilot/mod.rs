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
mod trails;
mod weights;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::rival::Rival;
use crate::survey::Survey;
use driver::Driver;

pub(crate) fn plugin(app: &mut App) {
    let help = "Never loses on an empty board, and fills it fast";
    app.register_bot(Bot::new("autopilot", "Autopilot", help, |view, stream| {
        let driver = Driver::new(view.board().size());
        Ok(Autopilot { driver, survey: Survey::default(), fallback: None, stream })
    }));
}

struct Autopilot {
    driver: Option<Driver>,
    survey: Survey,
    /// Made when first needed. With no other snake, it plays as `greedy`.
    fallback: Option<Rival>,
    stream: Stream,
}

impl Pilot for Autopilot {
    fn steer(&mut self, view: &View) -> Direction {
        self.drive(view).unwrap_or_else(|| {
            self.fallback.get_or_insert_with(|| Rival::new(view, self.stream.clone())).steer(view)
        })
    }
}

impl Autopilot {
    /// The next move along the streets, if the board is clear for them.
    fn drive(&mut self, view: &View) -> Option<Direction> {
        let driver = self.driver.as_mut().filter(|_| view.rivals().next().is_none())?;
        if self.survey.refresh(view) {
            driver.forget_route();
        }
        if self.survey.has_obstacles() { None } else { driver.steer(view) }
    }
}
