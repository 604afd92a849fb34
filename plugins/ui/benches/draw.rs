//! One whole frame of live play: a move, drawing it, and encoding the bytes.

use bevy_app::App;
use bevy_time::TimeUpdateStrategy;
use divan::Bencher;
use ecsnake_core::{CorePlugin, prelude::*};
use ecsnake_storage::{StoragePlugin, Store};
use ecsnake_terminal::{Canvas, Output, TerminalPlugin};
use ecsnake_ui::{UiOptions, UiPlugin};

fn main() {
    divan::main();
}

/// Each window with the largest board that leaves room for the panel.
#[divan::bench(args = [(80, 24), (300, 100)], sample_count = 200, sample_size = 100)]
fn a_frame_with_one_move(bencher: Bencher, (columns, rows): (u16, u16)) {
    let home = tempfile::tempdir().expect("there should be a temporary folder");
    let ui = UiPlugin(UiOptions {
        ascii: false,
        language: None,
        locales: Vec::new(),
        entropy: 0,
        featured_bot: String::new(),
        opponent: String::new(),
    });
    let mut app = App::new();
    app.add_plugins((
        CorePlugin,
        TerminalPlugin,
        StoragePlugin(Store::within(home.path())),
        ui,
    ))
    .register_bot(Bot::new("straight", "", "", |_, _| {
        Ok(|_: &View| Direction::Right)
    }))
    .insert_resource(Canvas::new(columns, rows))
    .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));

    let mut spec = RoundSpec::default();
    spec.size = Size::new(usize::from(columns - 20) / 2, usize::from(rows - 4)).expect("in range");
    (spec.wrap, spec.players) = (true, vec![Player::Bot("straight".to_owned())]);
    ecsnake_ui::open_round(app.world_mut(), spec, Some(1)).expect("the round should start");

    let mut frame = move || {
        app.update();
        app.world_mut().resource_mut::<Output>().take().len()
    };
    (0..10).for_each(|_| _ = frame());
    bencher.bench_local(|| assert!(frame() > 0, "the snake should be moving"));
}
