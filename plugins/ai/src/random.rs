//! The baseline, which looks at nothing.

use bevy_app::App;
use ecsnake_core::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    let help = "Turns at random, even into a wall";
    app.register_bot(Bot::new("random", "Random", help, |_, stream| {
        Ok(Random { stream })
    }));
}

#[derive(Clone)]
struct Random {
    stream: Stream,
}

impl Pilot for Random {
    fn steer(&mut self, view: &View) -> Direction {
        let choices = view.me().heading().onward();
        choices[self.stream.below(choices.len())]
    }

    fn duplicate(&self) -> Option<Box<dyn Pilot>> {
        Some(Box::new(self.clone()))
    }

    fn reseed(&mut self, stream: Stream) {
        self.stream = stream;
    }
}
