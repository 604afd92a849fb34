//! The whole app, with a set date and a daily round whose scores are known.

use std::path::Path;
use std::time::{Duration, SystemTime};

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::prelude::*;
use ecsnake_ui::{AppBuilder, TestApp};
use jiff::Timestamp;

/// A Friday. Its twist is the shield.
pub const TODAY: &str = "2027-01-01";

pub const LONG_ENOUGH: Duration = Duration::from_secs(8);
/// The ways out of the start in [`app`]'s daily round, by what they score.
pub const NOTHING: Key = Key::Up;
pub const TEN_POINTS: Key = Key::Right;
pub const FIFTY_POINTS: Key = Key::Down;

pub fn noon(date: &str) -> SystemTime {
    let noon: Timestamp = format!("{date}T12:00Z").parse().unwrap();
    noon.try_into().unwrap()
}

fn lay_meals(snake: Single<&Snake>, mut commands: Commands) {
    let head = snake.head();
    commands.spawn((Food, head.offset(Direction::Right)));
    commands.spawn((Food, Edible::new(50, 1), head.offset(Direction::Down)));
}

/// Stands in for the plugin that has these, with two meals for obstacles.
pub fn obstacles_and_portals(app: &mut App) {
    app.register_modifier(Modifier::new("obstacles", "Obstacles", "").on_start(lay_meals))
        .register_modifier(Modifier::new("portals", "Portals", ""));
}

/// The game at noon on [`TODAY`].
pub fn app_builder<M>(folder: &Path, plugins: impl GamePlugins<M>) -> AppBuilder {
    TestApp::builder(folder, (ArcadePlugin, obstacles_and_portals, plugins)).clock(noon(TODAY))
}

pub fn app(folder: &Path) -> TestApp {
    app_builder(folder, ()).start()
}

pub fn progress(app: &TestApp) -> &Progress {
    app.world().resource()
}

pub fn start_daily(app: &mut TestApp, change: impl FnOnce(&mut RoundSpec)) {
    let mut spec = RoundSpec::default();
    spec.mode = "daily".to_owned();
    change(&mut spec);
    ecsnake_ui::open_round(app.world_mut(), spec, None).unwrap();
}
