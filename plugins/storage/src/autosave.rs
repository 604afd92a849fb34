//! Loads the files at start-up, and writes them at the moments that matter.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::{Purpose, Registry};
use ecsnake_core::prelude::*;

use crate::saves::{SaveFile, SaveId};
use crate::scores::{ScoreEntry, Scores, table_name};
use crate::settings::{Name, Settings};
use crate::store::Store;
use crate::write_queue::{Notices, WriteQueue};

pub(crate) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    let (settings, problems) = store.load_settings();
    let mut notices: Vec<_> = problems.iter().map(ToString::to_string).collect();
    let scores: Scores = store
        .load(&store.scores_path(), &mut notices)
        .unwrap_or_default();
    let progress = store.load_progress(&mut notices);
    app.insert_resource(settings.keys.clone())
        .insert_resource(settings)
        .insert_resource(scores)
        .insert_resource(StoredProgress(progress.clone()))
        .insert_resource(progress)
        .insert_resource(Notices(notices))
        .init_resource::<WriteQueue>()
        .add_systems(bevy_app::PreUpdate, |world: &mut World| {
            WriteQueue::collect(world, Duration::ZERO)
        })
        .add_systems(
            OnEnter(GameState::Over),
            (keep_round, keep_progress).chain(),
        );
}

/// The last round that was played to its end.
#[derive(Resource, Clone, Debug)]
pub struct LastResult {
    /// The round.
    pub recording: Recording,
    /// Whether it could have ranked, had it scored enough.
    pub eligible: bool,
    table: String,
    /// Its place there, from 0, and its entry, if it made the top ten.
    pub ranked: Option<(usize, ScoreEntry)>,
}

/// The progress as it was last read or written.
#[derive(Resource)]
struct StoredProgress(Progress);

fn keep_round(world: &mut World) {
    let Some(recording) = live_recording(world) else {
        return;
    };
    let (round, registry) = (world.resource::<Round>(), world.resource::<Registry>());
    let table = table_name(registry, round.spec());
    let ranks = round.counts() && registry.ranking(round.spec()) == Ranking::HighestScore;
    let entry = match (round.snakes(), world.get::<Snake>(round.snakes()[0])) {
        ([_], Some(snake)) if ranks => Some(ScoreEntry::today(
            world.resource::<Settings>().name.as_str(),
            recording.scores[0],
            snake.length(),
        )),
        _ => None,
    };
    let (eligible, entry) = (entry.is_some(), entry.filter(|entry| entry.score > 0));
    // It stands at once, and for as long as this game runs even if it cannot be saved.
    let mut scores = world.resource_mut::<Scores>();
    let ranked = entry.clone().and_then(|entry| {
        let place = scores.place_for(&table, entry.score)?;
        scores.insert(&table, entry.clone());
        Some((place, entry))
    });
    if let Some(entry) = entry {
        save_score(world, table.clone(), entry, recording.clone());
    }
    let (last, origin) = (recording.clone(), origin(world));
    let write = move |store: &Store, notices: &mut _| {
        let lock = store.lock()?;
        origin.map_or(Ok(()), |(_, save)| store.remove_save(&lock, &save))?;
        store.keep_as_last(&lock, &last, notices)
    };
    WriteQueue::push(world, "replay", write, |_, _| {});
    world.insert_resource(LastResult {
        recording,
        eligible,
        table,
        ranked,
    });
}

fn save_score(world: &mut World, table: String, entry: ScoreEntry, recording: Recording) {
    let round = recording.clone();
    let write = move |store: &Store, notices: &mut _| {
        store.add_score(&store.lock()?, &table, entry, &recording, notices)
    };
    // Another game may have added scores, and so moved this one down.
    WriteQueue::push(world, "score", write, move |world, saved| {
        let Some((scores, ranked)) = saved else {
            return;
        };
        world.insert_resource(scores);
        if let Some(mut last) = world
            .get_resource_mut::<LastResult>()
            .filter(|it| it.recording == round)
        {
            last.ranked = ranked;
        }
    });
}

fn keep_progress(world: &mut World) {
    let now = world.resource::<Progress>().clone();
    let before = world.resource::<StoredProgress>().0.clone();
    if now != before {
        let write = move |store: &Store, notices: &mut _| {
            store.save_progress(&before, &now, notices).map(|()| now)
        };
        WriteQueue::push(world, "progress", write, |world, saved| {
            saved
                .into_iter()
                .for_each(|saved| world.insert_resource(StoredProgress(saved)));
        });
    }
}

/// The save that the live round came from, or last went to.
fn origin(world: &mut World) -> Option<(Entity, SaveId)> {
    let mut saves = world.query::<(Entity, &SaveId)>();
    saves
        .iter(world)
        .next()
        .map(|(entity, id)| (entity, id.clone()))
}

fn live_recording(world: &World) -> Option<Recording> {
    (Purpose::of(world)? == Purpose::Play).then(|| Recording::capture(world))?
}

/// Saves the round for Continue, if a person is in the middle of one, and returns whether it will.
pub fn save_unfinished_round(world: &mut World) -> bool {
    let under_way =
        |round: &Round| round.outcome().is_none() && round.tick() > 0 && round.spec().humans() > 0;
    let recording = world
        .get_resource()
        .is_some_and(under_way)
        .then(|| live_recording(world))
        .flatten();
    let Some(recording) = recording else {
        return false;
    };
    let origin = origin(world);
    let (file, replaces) = (
        SaveFile::of(&recording),
        origin.clone().map(|(_, save)| save),
    );
    let save = file.as_ref().ok().map(SaveFile::id);
    let write =
        move |store: &Store, notices: &mut _| store.save_round(&file?, replaces.as_ref(), notices);
    WriteQueue::push(world, "round", write, |_, _| {});
    let Some(save) = save else { return false };
    match origin {
        Some((entity, _)) => _ = world.entity_mut(entity).insert(save),
        None => _ = world.spawn(save),
    }
    true
}

/// Puts another name on the last round's score.
pub fn rename_last_result(world: &mut World, name: &Name) {
    let Some(LastResult {
        table,
        ranked: Some((_, entry)),
        ..
    }) = world.get_resource().cloned()
    else {
        return;
    };
    let new_name = name.to_string();
    let rename = move |scores: &mut Scores| scores.rename(&table, &entry, &new_name);
    rename(&mut world.resource_mut());
    let on_disk = rename.clone();
    let write =
        move |store: &Store, notices: &mut _| store.update(&store.scores_path(), notices, on_disk);
    // The score's own write may report back in between, with the old name.
    WriteQueue::push(world, "name", write, move |world, _| {
        rename(&mut world.resource_mut())
    });
    if let Some((_, entry)) = &mut world.resource_mut::<LastResult>().ranked {
        name.as_str().clone_into(&mut entry.name);
    }
}
