//! Changing the settings, and saving them.

use std::ops::Deref;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::Size;
use ecsnake_storage::{Settings, Store, WriteQueue};

use crate::widgets::menu::cycle;

/// What the menus offer. Any other size comes from a flag or the settings file.
const BOARDS: [(usize, usize); 10] = [
    (10, 10),
    (16, 12),
    (19, 26),
    (20, 15),
    (30, 20),
    (39, 21),
    (60, 27),
    (76, 42),
    (100, 60),
    (150, 90),
];

pub(crate) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>().clone();
    app.insert_resource(StoredSettings(settings));
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct StoredSettings(Settings);

/// The settings, for a screen that changes them.
#[derive(SystemParam)]
pub(crate) struct Preferences<'w, 's> {
    settings: ResMut<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl Deref for Preferences<'_, '_> {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl Preferences<'_, '_> {
    /// Changes them at once. They reach the disk at the next [`Self::save`].
    pub fn change(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.settings);
        self.commands.insert_resource(self.settings.keys.clone());
    }

    pub fn save(&mut self) {
        self.commands.queue(save_settings);
    }
}

pub(crate) fn save_settings(world: &mut World) {
    let after = world.resource::<Settings>().clone();
    let before = world.resource::<StoredSettings>().0.clone();
    if before == after {
        return;
    }
    world.insert_resource(StoredSettings(after.clone()));

    let still_stored = StoredSettings(before.clone());
    let write = move |store: &Store, _: &mut _| store.save_settings(&before, &after);
    WriteQueue::push(world, "settings", write, |world, written| {
        if written.is_none() {
            world.insert_resource(still_stored);
        }
    });
}

pub(crate) fn next_board(current: Size, steps: i32) -> Size {
    let mut sizes = vec![current];
    for (width, height) in BOARDS {
        sizes.extend(Size::new(width, height));
    }
    sizes.sort_unstable();
    sizes.dedup();

    cycle(&sizes, &current, steps)
}
