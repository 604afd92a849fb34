//! Saving a round that is left before its end.

use std::path::PathBuf;

use bevy_ecs::prelude::*;
use ecsnake_core::host::shorten;
use ecsnake_core::prelude::*;

use super::finished::{Stored, live_recording};
use crate::round_component;
use crate::saves::{RoundId, Save, SavedAs, remove_save};
use crate::store::Store;
use crate::write_queue::WriteQueue;

/// Saves the live round for Continue, if there is anything in it to lose.
///
/// Returns the file that holds the round or the rest of its match, or will once it is written.
pub fn save_unfinished_round(world: &mut World) -> Option<PathBuf> {
    if let Some(recording) = unfinished_recording(world)
        && is_worth_saving(world, &recording)
    {
        save(world, recording);
    }
    SavedAs::of(world)?.paths.pop()
}

/// The live round up to its last whole tick, unless it has ended.
fn unfinished_recording(world: &World) -> Option<Recording> {
    if round_component::get::<Stored>(world).is_some() {
        return None;
    }
    let recording = live_recording(world)?;

    // A round that has an outcome and was not stored was cut short as it ended.
    let round = world.resource::<Round>();
    if round.is_mid_tick() || round.outcome().is_some() {
        let last_whole_tick = recording.ticks.checked_sub(1)?;
        return shorten(Game::beside(world).world_mut(), &recording, last_whole_tick).ok();
    }
    Some(recording)
}

fn is_worth_saving(world: &World, recording: &Recording) -> bool {
    let has_begun = recording.ticks > 0 && recording.spec.humans() > 0;
    let is_lone_and_pointless = recording.scores == [0];
    let was_saved_before = SavedAs::of(world).is_some();
    has_begun && (was_saved_before || !is_lone_and_pointless)
}

fn save(world: &mut World, recording: Recording) {
    let mut saved_as = round_component::take(world).unwrap_or_else(|| SavedAs {
        round_id: RoundId::random(),
        paths: Vec::new(),
    });
    let save = Save::new(world, recording, saved_as.round_id.clone());

    let old_saves = saved_as.paths.clone();
    saved_as.paths.push(save.path.clone());
    world.spawn(saved_as);

    let write = move |store: &Store, _: &mut _| {
        store.write_save(save, &old_saves)?;
        old_saves.iter().try_for_each(|path| remove_save(path))
    };
    WriteQueue::push(world, "round", write, |_, _| {});
}
