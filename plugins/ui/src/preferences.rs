//! Changing the settings, and saving them.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::{RoundSpec, Size};
use ecsnake_storage::{Settings, Store, WriteQueue};

use crate::widgets::menu::cycle;

/// What the menus offer. Any other size comes from a flag or the settings file.
const BOARDS: [(usize, usize); 9] = [
    (10, 10),
    (16, 12),
    (20, 15),
    (30, 20),
    (39, 21),
    (60, 27),
    (76, 42),
    (100, 60),
    (150, 90),
];

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Saved(app.world().resource::<Settings>().clone()));
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct Saved(Settings);

/// Changes the settings at once. They reach the disk at the next [`save`].
pub(crate) fn change(world: &mut World, edit: impl FnOnce(&mut Settings)) {
    edit(&mut world.resource_mut());
    world.insert_resource(world.resource::<Settings>().keys.clone());
}

pub(crate) fn save(world: &mut World) {
    let now = world.resource::<Settings>().clone();
    let before = std::mem::replace(&mut world.resource_mut::<Saved>().0, now.clone());
    if before == now {
        return;
    }

    let still_stored = before.clone();
    let write = move |store: &Store, _: &mut _| store.save_settings(&before, &now);
    WriteQueue::push(world, "settings", write, |world, saved| {
        if saved.is_none() {
            world.insert_resource(Saved(still_stored));
        }
    });
}

pub(crate) fn next_board(current: Size, steps: i32) -> Size {
    let mut sizes: Vec<_> = BOARDS
        .iter()
        .filter_map(|&(width, height)| Size::new(width, height).ok())
        .collect();
    sizes.push(current);
    sizes.sort_unstable();
    sizes.dedup();
    cycle(&sizes, &current, steps)
}

/// A classic round on the player's usual board and difficulty.
pub fn usual_round(world: &World) -> RoundSpec {
    world.resource::<Settings>().usual_round()
}
