//! What is written as a round ends: its progress, its score, its replay, and the match so far.

use std::cmp::Reverse;
use std::path::PathBuf;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::host::{Registry, add_to_rounds, mark_assisted, run_until, snakes};
use ecsnake_core::prelude::*;

use super::progress::{ProgressWrites, save_progress_of_round};
use crate::local_time;
use crate::name::Name;
use crate::round_component;
use crate::saves::{RoundId, Save, SavedAs, remove_save};
use crate::scores::rules::TableRules;
use crate::scores::tables::{Keeping, NewScore, ScoreEntry, Scores, Standing};
use crate::settings::Settings;
use crate::store::Store;
use crate::write_queue::WriteQueue;

pub(super) fn plugin(app: &mut App) {
    add_to_rounds(app, |round| {
        round.add_systems(OnEnter(GameState::Over), store_finished_round);
    });
}

/// The last round that was played to its end.
#[derive(Resource, Clone, Debug)]
pub struct LastResult {
    /// The round.
    pub recording: Recording,
    /// What became of its score.
    pub standing: Standing,
    table: String,
}

/// Spawn this as a round decides its match. Otherwise the sequel of a round with several snakes
/// is taken for the rest of the match, and is saved for Continue.
#[derive(Component, Clone, Default)]
#[require(InRound)]
pub struct MatchOver;

/// The round as it stood when the player gave it up. A replay cannot show more, since no move
/// ended it.
#[derive(Component, Clone)]
#[require(InRound)]
struct GivenUp(Recording);

/// The round has ended, and its writes are in the queue.
#[derive(Component, Clone)]
#[require(InRound)]
pub(super) struct Stored;

/// The round so far, if it is being played live.
pub(super) fn live_recording(world: &World) -> Option<Recording> {
    if !world.get_resource::<Round>()?.is_live() {
        return None;
    }
    Recording::capture(world)
}

/// Ends a person's round as a death would, if it is under way.
pub fn give_up_round(world: &mut World) {
    let Some(recording) = live_recording(world) else {
        return;
    };
    let round = world.resource::<Round>();
    if round.outcome().is_some() || round.tick() == 0 || round.spec().humans() == 0 {
        return;
    }

    let next_tick = round.tick() + 1;
    let outcome = outcome_of_giving_up(world);
    world.spawn(GivenUp(recording));
    world.commands().end_round(outcome);
    world.flush();
    // With an outcome, no move is made: the round's `on_end` systems run, and it is over.
    run_until(world, next_tick);
}

/// The longest bot that is left wins, unless it is on the person's team.
fn outcome_of_giving_up(world: &World) -> Outcome {
    let round = world.resource::<Round>();
    if round.ranking() == Ranking::TeamScore {
        return Outcome::died();
    }

    let spec = round.spec();
    let is_bot = |snake: &Snake| matches!(spec.players[snake.seat().index()], Player::Bot(_));
    let has_human_ally = |snake: &Snake| {
        let mut seats = Seat::all().zip(&spec.players);
        seats.any(|(seat, player)| *player == Player::Human && spec.are_allies(seat, snake.seat()))
    };
    let leader = snakes(world)
        .map(|(snake, _)| snake)
        .filter(|snake| snake.is_alive() && is_bot(snake) && !has_human_ally(snake))
        .min_by_key(|snake| Reverse(snake.length()));
    leader.map_or(Outcome::died(), |snake| Outcome::won(snake.seat()))
}

/// The mode's next round, if this one has ended and has one.
pub fn next_round(round: &Round, registry: &Registry) -> Option<RoundSpec> {
    // What was won with help leads nowhere, or it would open the way to what does rank.
    if round.is_assisted() && round.ranking() != Ranking::Unranked {
        return None;
    }
    registry.sequel(round.spec(), round.outcome()?)
}

fn store_finished_round(world: &mut World) {
    let given_up = round_component::get(world).map(|GivenUp(recording)| recording);
    let Some(recording) = given_up.or_else(|| live_recording(world)) else {
        return;
    };
    let saved_as = round_component::take::<SavedAs>(world);
    let round_id = saved_as.as_ref().map(|saved_as| saved_as.round_id.clone());
    let score = new_score(world, round_id.clone());
    let old_saves = saved_as.map(|saved_as| saved_as.paths).unwrap_or_default();

    // It stands at once, and is corrected when the file has been read.
    let standing = match &score {
        Some(score) => world.resource_mut::<Scores>().add(score),
        None => Standing::NotEligible,
    };
    world.insert_resource(LastResult {
        recording: recording.clone(),
        standing,
        table: TableRules::of_round(world).name(),
    });

    let mut rest_of_match = rest_of_match(world, &recording);
    if let Some(save) = &mut rest_of_match {
        // Another game has gone on with this match, so here the rest of it is practice.
        let store = world.resource::<Store>();
        if round_id.as_ref().is_some_and(|id| store.has_finished(id)) {
            save.recording.assisted = true;
            mark_assisted(world);
        }

        let mut saved_as = save.saved_as();
        saved_as.paths = [old_saves.clone(), saved_as.paths].concat();
        world.spawn(saved_as);
    }

    save_progress_of_round(world, round_id);
    write_result(world, recording.clone(), score, rest_of_match, old_saves);
    write_last_replay(world, recording);
    world.spawn(Stored);
}

/// The round's score, if it is one that can rank.
fn new_score(world: &World, round_id: Option<RoundId>) -> Option<NewScore> {
    let round = world.resource::<Round>();
    let has_table = match round.ranking() {
        Ranking::HighestScore => round.snakes().len() == 1,
        Ranking::TeamScore => true,
        _ => false,
    };
    if !has_table || !round.counts() {
        return None;
    }

    let points = snakes(world).fold(0, |sum: u32, (_, points)| sum.saturating_add(points));
    let length = snakes(world).map(|(snake, _)| snake.length()).sum();
    let store = world.resource::<Store>();
    let name = store
        .fixed_name()
        .unwrap_or(&world.resource::<Settings>().name);
    let keeping = if store.scores == store.data {
        Keeping::TopTen
    } else {
        Keeping::BestOfEachPlayer
    };
    let today = local_time::now(world).date();
    Some(NewScore {
        rules: TableRules::of_round(world),
        entry: ScoreEntry::new(name.as_str(), points, length, today),
        round_id,
        keeping,
    })
}

/// A save that leads to the next round, if this one was part of a match that goes on.
fn rest_of_match(world: &World, recording: &Recording) -> Option<Save> {
    let next = next_round(world.resource(), world.resource())?;
    let is_match = next.players.len() > 1 && next.humans() > 0;
    if !is_match || round_component::get::<MatchOver>(world).is_some() {
        return None;
    }

    let mut save = Save::new(world, recording.clone(), RoundId::random());
    save.next_round = Some(next);
    Some(save)
}

/// Writes what replaces the round's saves, and removes those only once all of it is on disk.
fn write_result(
    world: &mut World,
    recording: Recording,
    score: Option<NewScore>,
    rest_of_match: Option<Save>,
    old_saves: Vec<PathBuf>,
) {
    // A score of nothing changes the file only if it finishes a save.
    let score = score.filter(|score| score.entry.score > 0 || score.round_id.is_some());
    let what = if score.is_some() { "score" } else { "round" };

    let replay = recording.clone();
    let replaced = old_saves.clone();
    let write = move |store: &Store, notices: &mut _| {
        let added = score.map(|score| store.add_score(score, &replay, notices));
        if let Some(save) = rest_of_match {
            store.write_save(save, &replaced)?;
        }
        added.transpose()
    };

    WriteQueue::push(world, what, write, move |world, written| {
        let Some(added) = written else {
            return;
        };
        if let Some((scores, standing)) = added {
            world.insert_resource(scores);
            let mut last = world.resource_mut::<LastResult>();
            if last.recording == recording {
                last.standing = standing;
            }
        }

        if !old_saves.is_empty() && !world.resource::<ProgressWrites>().any_failed() {
            let remove =
                move |_: &Store, _: &mut _| old_saves.iter().try_for_each(|path| remove_save(path));
            WriteQueue::push(world, "saves", remove, |_, _| {});
        }
    });
}

fn write_last_replay(world: &mut World, recording: Recording) {
    let write = move |store: &Store, notices: &mut _| {
        let path = store.last_replay_path();
        store.replace_replay_unless(&path, &recording, |_| false, notices)
    };
    WriteQueue::push(world, "replay", write, |_, _| {});
}

/// Puts another name on the last round's score, unless the player's name is fixed.
pub fn rename_last_result(world: &mut World, name: &Name) {
    if world.resource::<Store>().fixed_name().is_some() {
        return;
    }
    let Some(last) = world.get_resource_mut::<LastResult>() else {
        return;
    };
    let last = last.into_inner();
    let Standing::Ranked { entry, .. } = &mut last.standing else {
        return;
    };

    let table = last.table.clone();
    let old_entry = entry.clone();
    let new_name = name.to_string();
    entry.name = new_name.clone();

    let rename = move |scores: &mut Scores| scores.rename(&table, &old_entry, &new_name);
    rename(&mut world.resource_mut());

    let rename_on_disk = rename.clone();
    let write = move |store: &Store, notices: &mut _| {
        store.update(&store.scores_path(), notices, rename_on_disk)
    };
    // The score's own write may report back in between, with the old name.
    WriteQueue::push(world, "name", write, move |world, _| {
        rename(&mut world.resource_mut());
    });
}
