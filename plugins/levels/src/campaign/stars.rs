//! Stars, for how direct a win was: the shortest routes to the food that fell, over the moves made.

use std::collections::{BTreeSet, VecDeque};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::stage::{CLEARED, Stage};
use crate::library::LEVELS;

/// The directness, in percent, that earns the second star and the third.
const MARKS: [u64; 2] = [65, 85];
pub(super) const MOST_STARS: usize = 1 + MARKS.len();

#[derive(Resource)]
pub(super) struct Par {
    /// Where the head was at the last meal, and its heading.
    from: (Position, Direction),
    moves: u64,
}

fn key(stage: Stage) -> String {
    format!("campaign.direct.{}", stage.0)
}

fn stars_for(percent: u64) -> usize {
    1 + MARKS.iter().filter(|&&mark| percent >= mark).count()
}

/// The best directness of a stage, if it has been measured.
pub(super) fn best(progress: &Progress, stage: Stage) -> Option<u64> {
    Some(progress.get(&key(stage))).filter(|&percent| percent > 0)
}

/// A stage that was won before there were stars has one.
pub(super) fn earned(progress: &Progress, stage: Stage) -> usize {
    best(progress, stage).map_or(
        usize::from(stage.0 as u64 <= progress.get(CLEARED)),
        stars_for,
    )
}

pub(super) fn total(world: &World) -> String {
    let stars: usize = (1..=LEVELS.len())
        .map(|it| earned(world.resource(), Stage(it)))
        .sum();
    say!("stars-of", stars, most = MOST_STARS * LEVELS.len())
}

pub(super) fn begin(snake: Single<&Snake>, mut commands: Commands) {
    commands.insert_resource(Par {
        from: (snake.head(), snake.heading()),
        moves: 0,
    });
}

pub(super) fn measure(
    mut meals: MessageReader<Ate>,
    round: Res<Round>,
    board: Res<Board>,
    snake: Single<&Snake>,
    mut par: ResMut<Par>,
    mut hud: ResMut<Hud>,
) {
    // A prize is worth its detour, so the way to it counts too.
    for meal in meals.read().filter(|meal| meal.points > 0) {
        par.moves += shortest(&board, par.from, meal.at);
        par.from = (meal.at, snake.heading());
        hud.set("Direct", format!("{}%", directness(&par, &round)));
    }
}

fn directness(par: &Par, round: &Round) -> u64 {
    (100 * par.moves / round.tick().max(1)).clamp(1, 100)
}

/// The fewest moves between two cells, round walls and through portals, with no turning back.
fn shortest(board: &Board, (from, heading): (Position, Direction), to: Position) -> u64 {
    let (mut queue, mut seen) = (VecDeque::from([(from, heading, 0)]), BTreeSet::new());
    while let Some((cell, heading, moves)) = queue.pop_front() {
        if cell == to {
            return moves;
        }
        let steps = heading
            .onward()
            .map(|way| (board.step(cell, way), way, moves + 1));
        queue.extend(steps.into_iter().filter(|it| {
            !matches!(board.tile(it.0), Tile::Wall | Tile::Portal) && seen.insert((it.0, it.1))
        }));
    }
    0
}

pub(super) fn award(
    round: Res<Round>,
    par: Res<Par>,
    mut progress: ResMut<Progress>,
    mut hud: ResMut<Hud>,
) {
    let won = round
        .outcome()
        .and_then(|outcome| outcome.winner)
        .and(Stage::of(round.spec()));
    let (Some(stage), percent) = (won, directness(&par, &round)) else {
        return;
    };
    hud.sum_up(say!(
        "stars-of",
        stars = stars_for(percent),
        most = MOST_STARS
    ));
    hud.sum_up(say!("moves-and-par", moves = round.tick(), par = par.moves));
    if round.counts() && Some(percent) > best(&progress, stage) {
        progress.set(&key(stage), percent);
    }
}

pub(super) fn rule() -> String {
    say!("stars-rule", two = MARKS[0], three = MARKS[1])
}
