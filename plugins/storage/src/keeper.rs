//! Loads the files at start-up, and writes them at the moments that matter.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::{Purpose, Recording, Registry};
use ecsnake_core::prelude::*;

use crate::error::FileError;
use crate::saves::SaveId;
use crate::scores::{ScoreEntry, Scores, table_name};
use crate::settings::{Name, Settings};
use crate::store::Store;

pub(crate) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    let (settings, problems) = store.load_settings();
    let mut notices: Vec<_> = problems.iter().map(ToString::to_string).collect();
    let scores: Scores = store.load(&store.scores_path(), &mut notices).unwrap_or_default();
    let progress = store.load_progress(&mut notices);
    app.insert_resource(settings.keys.clone())
        .insert_resource(settings)
        .insert_resource(scores)
        .insert_resource(StoredProgress(progress.clone()))
        .insert_resource(progress)
        .insert_resource(Notices(notices))
        .add_systems(OnEnter(GameState::Over), (keep_round, keep_progress).chain());
}

/// What the player has yet to be told about their files.
#[derive(Resource, Default, Debug)]
pub struct Notices(pub Vec<String>);

impl Notices {
    /// Runs a write, and turns its failure into a notice that names `what` was not saved.
    pub fn attempt<T>(
        &mut self,
        what: &str,
        write: impl FnOnce(&mut Vec<String>) -> Result<T, FileError>,
    ) -> Option<T> {
        write(&mut self.0)
            .map_err(|error| self.0.push(format!("Could not save {what}: {error}")))
            .ok()
    }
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
    let Some(recording) = live_recording(world) else { return };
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
    let (store, eligible) = (world.resource::<Store>().clone(), entry.is_some());
    let (entry, origin) = (entry.filter(|entry| entry.score > 0), origin(world));
    let ranked = world.resource_scope(|world, mut notices: Mut<Notices>| {
        let lock = notices.attempt("this round", |_| store.lock());
        let ranked = entry.and_then(|mut entry| {
            let saved = lock.as_ref().and_then(|lock| {
                notices.attempt("the score", |notices| {
                    store.add_score(lock, &table, &mut entry, &recording, notices)
                })
            });
            let mut scores = world.resource_mut::<Scores>();
            let place = match saved {
                Some((saved, place)) => {
                    *scores = saved;
                    place
                }
                // It still stands for as long as this game runs.
                None => scores
                    .place_for(&table, entry.score)
                    .inspect(|_| drop(scores.insert(&table, entry.clone()))),
            };
            Some((place?, entry))
        });
        if let Some(lock) = lock {
            notices.attempt("the replay", |notices| {
                origin.map_or(Ok(()), |(_, save)| store.remove_save(&lock, &save))?;
                store.keep_as_last(&lock, &recording, notices)
            });
        }
        ranked
    });
    world.insert_resource(LastResult { recording, eligible, table, ranked });
}

fn keep_progress(
    store: Res<Store>,
    now: Res<Progress>,
    mut stored: ResMut<StoredProgress>,
    mut notices: ResMut<Notices>,
) {
    if *now != stored.0
        && notices
            .attempt("your progress", |notices| store.save_progress(&stored.0, &now, notices))
            .is_some()
    {
        stored.0 = now.clone();
    }
}

/// The save that the live round came from, or last went to.
fn origin(world: &mut World) -> Option<(Entity, SaveId)> {
    let mut saves = world.query::<(Entity, &SaveId)>();
    saves.iter(world).next().map(|(entity, id)| (entity, id.clone()))
}

fn live_recording(world: &World) -> Option<Recording> {
    (Purpose::of(world)? == Purpose::Play).then(|| Recording::capture(world))?
}

/// Saves the round for Continue, if a person is in the middle of one, and returns whether it did.
pub fn save_unfinished_round(world: &mut World) -> bool {
    let under_way =
        |round: &Round| round.outcome().is_none() && round.tick() > 0 && round.spec().humans() > 0;
    let recording =
        world.get_resource().is_some_and(under_way).then(|| live_recording(world)).flatten();
    let Some(recording) = recording else { return false };
    let (store, origin) = (world.resource::<Store>().clone(), origin(world));
    let replaces = origin.as_ref().map(|(_, save)| save);
    let write = |notices: &mut _| store.save_round(&recording, replaces, notices);
    let Some(save) = world.resource_mut::<Notices>().attempt("the round", write) else {
        return false;
    };
    match origin {
        Some((entity, _)) => _ = world.entity_mut(entity).insert(save),
        None => _ = world.spawn(save),
    }
    true
}

/// Puts another name on the last round's score.
pub fn rename_last_result(world: &mut World, name: &Name) {
    let Some(LastResult { table, ranked: Some((_, entry)), .. }) = world.get_resource().cloned()
    else {
        return;
    };
    let store = world.resource::<Store>().clone();
    let rename = |scores: &mut Scores| scores.rename(&table, &entry, name.as_str());
    world
        .resource_mut::<Notices>()
        .attempt("the name", |notices| store.update(&store.scores_path(), notices, rename));
    rename(&mut world.resource_mut());
    if let Some((_, entry)) = &mut world.resource_mut::<LastResult>().ranked {
        name.as_str().clone_into(&mut entry.name);
    }
}
