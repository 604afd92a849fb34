//! A new bot. Try these after `cargo run --release --example bot --`:
//! `play --bot beeline`, `sim --bot beeline --games 100`, `play --mode versus --bot beeline`.

use bevy_app::App;
use ecsnake::prelude::*;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let help = "Heads straight for the nearest food, and looks one move ahead";
    app.register_bot(Bot::new("beeline", "Beeline", help, |_view, _dice| Ok(beeline)));
}

fn beeline(view: &View) -> Direction {
    let (board, me) = (view.board(), view.me());
    let distance_to_food = |&direction: &Direction| {
        let cell = board.step(me.head(), direction);
        board.food().map(|food| food.distance(cell)).min()
    };
    let safe = me.heading().onward().into_iter().filter(|&direction| view.is_safe(direction));
    safe.min_by_key(distance_to_food).unwrap_or(me.heading())
}
