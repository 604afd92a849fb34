//! One whole frame of live play: a move, drawing it, and encoding the bytes.

use bevy_app::App;
use divan::Bencher;
use ecsnake_core::prelude::*;
use ecsnake_ui::TestApp;

fn main() {
    divan::main();
}

fn straight_bot(app: &mut App) {
    app.register_bot(Bot::new("straight", "", "", |_, _| {
        Ok(|_: &View| Direction::Right)
    }));
}

/// Each window with the largest board that leaves room for the panel.
#[divan::bench(args = [(80, 24), (300, 100)], sample_count = 200, sample_size = 100)]
fn a_frame_with_one_move(bencher: Bencher, (columns, rows): (u16, u16)) {
    let width = usize::from(columns - 20) / 2;
    let height = usize::from(rows - 4);
    let mut spec = RoundSpec::default();
    spec.size = Size::new(width, height).expect("the size should be in range");
    spec.wrap = true;
    spec.seed = 1;
    spec.players = vec![Player::Bot("straight".to_owned())];

    let home = tempfile::tempdir().expect("there should be a temporary folder");
    let mut app = TestApp::builder(home.path(), straight_bot)
        .window(columns, rows)
        .round(spec)
        .start();
    app.tick(10);

    bencher.bench_local(|| {
        let written = app.tick(1).last_output();
        assert!(!written.is_empty(), "the snake should be moving");
    });
}
