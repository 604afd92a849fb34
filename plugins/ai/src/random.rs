//! The baseline, which looks at nothing.

use bevy_app::App;
use ecsnake_core::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    let help = "Turns at random, even into a wall";
    app.register_bot(Bot::new("random", "Random", help, |_, mut stream| {
        Ok(move |view: &View| view.me().heading().onward()[stream.below(3)])
    }));
}
