//! The game as an object in a program of your own. Try `cargo run --example stepping best.json`,
//! and then `cargo run -- replay best.json`.

use ecsnake::{BundledPlugins, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut spec = RoundSpec::default();
    spec.size = "10x10".parse()?;

    let mut game = Game::new(BundledPlugins::default())?;
    game.limit_moves(2000);
    game.start(spec)?;

    let mut recordings = Vec::new();
    for seed in 0..100 {
        game.restart(seed)?;
        while game.round().outcome().is_none() {
            game.steer(0, game.view(0, toward_food));
            game.step();
        }
        recordings.extend(game.recording());
    }

    let best = recordings
        .iter()
        .max_by_key(|recording| recording.scores[0])
        .ok_or("no game was played")?;
    println!(
        "The best of 100 games is seed {}: {} points",
        best.spec.seed, best.scores[0]
    );
    if let Some(path) = std::env::args_os().nth(1) {
        ecsnake::write_replay(path, best)?;
    }
    Ok(())
}

fn toward_food(view: &View) -> Direction {
    let board = view.board();
    let me = view.me();
    let distance_to_food = |&way: &Direction| {
        let cell = board.step(me.head(), way);
        board.food().map(|food| food.distance(cell)).min()
    };

    let ways = me.heading().onward();
    ways.into_iter()
        .filter(|&way| view.is_safe(way))
        .min_by_key(distance_to_food)
        .unwrap_or(me.heading())
}
