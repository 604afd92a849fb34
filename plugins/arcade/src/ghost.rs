//! A ghost to race: the player's best run on this very round, or the replay that they chose.
//!
//! It plays in a game of its own and is only drawn here, so it cannot touch the round.

use std::{cmp::Reverse, path::PathBuf, time::Duration};

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

const LAYER: &str = "ghost";
/// After a long round is continued, the ghost catches up over several frames.
const MOST_STEPS_A_FRAME: u64 = 10_000;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NewestBestRun>()
        .add_systems(
            Update,
            (
                spawn_ghost.run_if(not(any_with_component::<SearchedForGhost>)),
                move_ghost,
            )
                .chain()
                .run_if(resource_exists::<Round>),
        )
        .add_systems(Draw, draw_ghost)
        .add_systems(OnEnter(GameState::Over), keep_best_run);
}

/// The game in which the ghost's run is played.
#[derive(Component)]
#[require(InRound)]
struct Ghost(Game);

/// On one entity of a round, so that the disk is read only once.
#[derive(Component)]
#[require(InRound)]
struct SearchedForGhost;

/// The last best run that was kept, which may not have reached the disk yet.
#[derive(Resource, Default)]
struct NewestBestRun(Option<Recording>);

/// More points are better, and then fewer moves.
fn merit(run: &Recording) -> (Option<u32>, Reverse<u64>) {
    (run.scores.first().copied(), Reverse(run.ticks))
}

/// The file is named by a hash of the spec. Stored ghosts are found by it, so it must not change.
fn path_of(world: &World, spec: &RoundSpec) -> Option<PathBuf> {
    let hash = Stream::new(0, &serde_json::to_string(spec).ok()?).bits();
    let folder = world.get_resource::<Folders>()?.plugin("ghosts");
    Some(folder.join(format!("{hash:016x}.json")))
}

fn best_run(world: &World, spec: &RoundSpec) -> Option<Recording> {
    let stored = read_replay(path_of(world, spec)?).ok();
    let newest = world.resource::<NewestBestRun>().0.clone();

    let runs = stored.into_iter().chain(newest);
    runs.filter(|run| run.spec == *spec).max_by_key(merit)
}

fn run_to_race(world: &World) -> Option<Recording> {
    let spec = world.resource::<Round>().spec();
    match world.get_resource::<RaceTarget>().map(|target| &target.0) {
        Some(run) if run.spec.seed == spec.seed && run.spec.size == spec.size => Some(run.clone()),
        _ => best_run(world, spec),
    }
}

/// It takes the whole world, since the ghost's game is built from that.
fn spawn_ghost(world: &mut World) {
    world.spawn(SearchedForGhost);
    let Some(run) = run_to_race(world) else {
        return;
    };

    let mut game = Game::beside(world);
    if game.replay(&run).is_ok() {
        world.spawn(Ghost(game));
        world.commands().redraw_within(Duration::ZERO);
    }
}

/// Brings the ghost to the round's move, and shows by how much the player leads.
fn move_ghost(
    round: Res<Round>,
    scores: Query<&Score>,
    mut ghost: Single<&mut Ghost>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let game = &mut ghost.0;
    let moves_behind = round.tick().saturating_sub(game.round().tick());
    for _ in 0..moves_behind.min(MOST_STEPS_A_FRAME) {
        if !game.step() {
            break;
        }
    }
    if moves_behind > MOST_STEPS_A_FRAME && game.round().outcome().is_none() {
        commands.redraw_within(Duration::ZERO);
    }

    let score = scores.get(round.snakes()[0]).map_or(0, |score| score.0);
    let lead = i64::from(score) - i64::from(game.score(0));
    hud.set("Vs ghost", format!("{lead:+}"));
}

fn draw_ghost(round: Res<Round>, ghost: Single<&Ghost>, mut overlay: ResMut<Overlay>) {
    let game = &ghost.0;
    let snake = game.snake(0);

    if game.round().tick() == round.tick() && snake.is_alive() {
        let parts = SnakePart::all(snake, game.board());
        let cells = parts.map(|(cell, part)| (cell, Paint::Ghost(snake.seat(), part)));
        overlay.show(LAYER, cells);
    } else {
        overlay.show(LAYER, []);
    }
}

fn keep_best_run(world: &mut World) {
    let can_be_played_again = world.contains_resource::<FixedSeed>();
    let round = world.resource::<Round>();
    if !can_be_played_again || !round.counts() || round.snakes().len() > 1 {
        return;
    }
    let Some(run) = Recording::capture(world) else {
        return;
    };
    let Some(path) = path_of(world, &run.spec) else {
        return;
    };

    let is_beaten = best_run(world, &run.spec).is_some_and(|best| merit(&best) >= merit(&run));
    if run.scores[0] > 0 && !is_beaten {
        world.resource_mut::<NewestBestRun>().0 = Some(run.clone());
        world.commands().keep_best_replay(path, run, merit);
    }
}
