//! A ghost to race: the player's best run on this very round, or the replay that they chose.
//!
//! It plays in a game of its own and is only drawn here, so it cannot touch the round.

use std::path::PathBuf;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

const ID: &str = "ghost";
/// After a long round is continued, the ghost catches up over several frames.
const MOST_STEPS_A_FRAME: u64 = 10_000;

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(ID, "Ghost", Role::Scenery).glyphs("░░", ".."))
        .init_resource::<Latest>()
        .add_systems(Update, keep_best_run)
        .add_systems(Draw, (summon, follow).chain());
}

/// On one entity of a round, once its ghost has been looked for.
#[derive(Component)]
#[require(InRound)]
struct Race {
    ghost: Option<Game>,
    is_kept: bool,
}

/// The last best run that was kept, which may not have reached the disk yet.
#[derive(Resource, Default)]
struct Latest(Option<Recording>);

fn path_of(world: &World, spec: &RoundSpec) -> Option<PathBuf> {
    let name = Stream::new(0, &serde_json::to_string(spec).ok()?).bits();
    Some(plugin_folder(world, "ghosts")?.join(format!("{name:016x}.json")))
}

fn best_run(world: &World, spec: &RoundSpec) -> Option<Recording> {
    let latest = world
        .resource::<Latest>()
        .0
        .clone()
        .filter(|run| run.spec == *spec);
    latest
        .or_else(|| read_replay(path_of(world, spec)?).ok())
        .filter(|run| run.spec == *spec)
}

fn summon(world: &mut World, races: &mut QueryState<&Race>) {
    if races.iter(world).next().is_some() {
        return;
    }
    let spec = world.resource::<Round>().spec();
    let challenge = world
        .get_resource::<RaceTarget>()
        .map(|challenge| challenge.0.clone());
    let challenge =
        challenge.filter(|run| run.spec.seed == spec.seed && run.spec.size == spec.size);
    let ghost = challenge.or_else(|| best_run(world, spec)).and_then(|run| {
        let mut game = Game::beside(world);
        game.replay(&run).ok().map(|()| game)
    });
    if ghost.is_some() {
        // For the legend.
        world.spawn((LookId(ID), InRound));
    }
    world.spawn(Race {
        ghost,
        is_kept: false,
    });
}

fn follow(
    round: Res<Round>,
    scores: Query<&Score>,
    mut race: Single<&mut Race>,
    mut overlay: ResMut<Overlay>,
    mut hud: ResMut<Hud>,
) {
    let Some(ghost) = &mut race.ghost else { return };
    for _ in 0..round
        .tick()
        .saturating_sub(ghost.round().tick())
        .min(MOST_STEPS_A_FRAME)
    {
        if !ghost.step() {
            break;
        }
    }
    let is_beside = ghost.round().tick() == round.tick() && ghost.snake(0).is_alive();
    overlay.show(
        ID,
        ghost
            .snake(0)
            .cells()
            .filter(|_| is_beside)
            .map(|cell| (cell, Paint::Under(ID))),
    );
    let score = scores.get(round.snakes()[0]).map_or(0, |score| score.0);
    hud.set(
        "Vs ghost",
        format!("{:+}", i64::from(score) - i64::from(ghost.score(0))),
    );
}

fn keep_best_run(world: &mut World, races: &mut QueryState<&mut Race>) {
    let has_ended = world
        .get_resource::<Round>()
        .is_some_and(|it| it.outcome().is_some() && it.counts());
    let Some(mut race) = races
        .iter_mut(world)
        .next()
        .filter(|race| has_ended && !race.is_kept)
    else {
        return;
    };
    race.is_kept = true;
    let can_recur = race.ghost.is_some() || world.contains_resource::<FixedSeed>();
    let Some(run) = Recording::capture(world).filter(|run| can_recur && run.scores.len() == 1)
    else {
        return;
    };
    let merit = |run: &Recording| (run.scores[0], std::cmp::Reverse(run.ticks));
    let is_best = run.scores[0] > 0
        && best_run(world, &run.spec).is_none_or(|best| merit(&run) > merit(&best));
    if let Some(path) = path_of(world, &run.spec).filter(|_| is_best) {
        world.resource_mut::<Latest>().0 = Some(run.clone());
        write_replay_later(world, path, run);
    }
}
