//! Keeps [`Progress`] and its file in step.
//!
//! What is written is each change, not the result, so that two games do not undo each other's.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::DrawSystems;
use ecsnake_core::prelude::*;

use crate::progress::ProgressChange;
use crate::saves::RoundId;
use crate::store::Store;
use crate::write_queue::WriteQueue;

pub(super) fn plugin(app: &mut App) {
    // A rule may change it on every move, so the disk is left alone until the snake stops.
    app.init_resource::<ProgressWrites>().add_systems(
        PostUpdate,
        save_progress
            .run_if(not(in_state(GameState::Running)))
            .run_if(|progress: Res<Progress>| progress.has_changes())
            .before(DrawSystems),
    );
}

#[derive(Resource, Default)]
pub(super) struct ProgressWrites {
    under_way: u32,
    /// Changes that could not be written. They go again with the next.
    failed: Vec<ProgressChange>,
}

impl ProgressWrites {
    pub fn any_failed(&self) -> bool {
        !self.failed.is_empty()
    }
}

/// Writes every change to [`Progress`] that is not on disk yet.
pub fn save_progress(world: &mut World) {
    save_progress_of_round(world, None);
}

/// The same as a round ends. If it has a save that was finished before, its changes are undone.
pub(super) fn save_progress_of_round(world: &mut World, finished_save: Option<RoundId>) {
    let mut changes = std::mem::take(&mut world.resource_mut::<ProgressWrites>().failed);
    let mut progress = world.resource_mut::<Progress>();
    if progress.has_changes() {
        changes.push(ProgressChange {
            apply: progress.take_changes(),
            finished_save,
        });
    }
    if changes.is_empty() {
        return;
    }

    world.resource_mut::<ProgressWrites>().under_way += 1;
    let to_write = changes.clone();
    let write = move |store: &Store, notices: &mut _| store.change_progress(&to_write, notices);

    WriteQueue::push(world, "progress", write, |world, stored| {
        let mut writes = world.resource_mut::<ProgressWrites>();
        writes.under_way -= 1;
        match stored {
            None => writes.failed.extend(changes),
            // The file has all of this game's changes, and perhaps another game's too.
            Some(stored) if writes.under_way == 0 && !writes.any_failed() => {
                world.resource_mut::<Progress>().rebase_on(stored);
            }
            Some(_) => {}
        }
    });
}
