//! What is saved and said as the game ends.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::time::Duration;

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use ecsnake_storage::{WriteQueue, save_progress, save_unfinished_round};

use crate::navigation::stack::{Stack, with_screen};
use crate::preferences::save_settings;

/// What is printed once the game has given the terminal back.
#[derive(Resource, Default)]
pub struct ExitMessage(BTreeMap<&'static str, String>);

impl ExitMessage {
    /// Sets the text of a topic, such as your plugin's id.
    pub fn set(&mut self, topic: &'static str, text: impl Into<String>) {
        self.0.insert(topic, text.into());
    }

    /// The lines of every topic.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(|text| text.lines())
    }
}

/// The notices that have been on screen, to be repeated once the terminal is restored.
#[derive(Resource, Default)]
pub struct ShownNotices(pub Vec<String>);

/// Queues the last writes, and tells every screen that the game is closing. Returns the file that
/// the round will be in, if any.
///
/// It runs no schedule, and each part is tried whatever became of the others, since it also
/// follows a panic.
pub(crate) fn save_everything(world: &mut World) -> Option<PathBuf> {
    let save = despite_panic(|| save_unfinished_round(world)).flatten();

    for index in 0..world.resource::<Stack>().screens.len() {
        despite_panic(|| with_screen(world, index, |screen| screen.closing()));
    }

    save_settings(world);
    save_progress(world);
    save
}

/// Keeps the round and any draft, and waits for the disk.
pub(crate) fn save_on_shutdown(world: &mut World) {
    let has_quit = !world.resource::<Messages<AppExit>>().is_empty();
    if !has_quit {
        despite_panic(|| save_everything(world));
    }
    WriteQueue::collect(world, Duration::MAX);
}

/// Goes on past a panic, which the panic hook has reported.
fn despite_panic<T>(act: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(act)).ok()
}
