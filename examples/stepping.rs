//! The game as an object in a program of your own. Try `cargo run --example stepping best.json`,
//! and then `cargo run -- replay best.json`.

use ecsnake::{BundledPlugins, prelude::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut game, mut spec) = (Game::new(BundledPlugins::default())?, RoundSpec::default());
    spec.size = "10x10".parse()?;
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
        .max_by_key(|it| it.scores[0])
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
    let (board, me) = (view.board(), view.me());
    let distance = |&way: &Direction| {
        board
            .food()
            .map(|it| it.distance(board.step(me.head(), way)))
            .min()
    };
    let safe = me
        .heading()
        .onward()
        .into_iter()
        .filter(|&way| view.is_safe(way));
    safe.min_by_key(distance).unwrap_or(me.heading())
}
