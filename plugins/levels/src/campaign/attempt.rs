//! The rules of a stage while it is played: its quotas, its clock and how direct the player is.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::chapters::stage_of;
use super::stage::Stage;
use super::stars::Measure;

/// The clock catches the eye for this long before it runs out.
const LAST_SECONDS: u128 = 10;

/// One try at a stage. It is on the player's snake.
#[derive(Component)]
pub(super) struct Attempt {
    pub stage: &'static Stage,
    eaten: u32,
    pub rival_eaten: u32,
    /// The fewest moves that would have reached each meal so far.
    pub fewest_moves: u32,
    /// Where the head was at the last meal, and its heading.
    last_meal: (Position, Direction),
}

/// On the snake of a player who has until this game time.
#[derive(Component)]
pub(super) struct Deadline(Duration);

impl Attempt {
    /// As a percentage, from 1.
    pub fn directness(&self, round: &Round) -> u32 {
        let percent = 100 * u64::from(self.fewest_moves) / round.tick().max(1);
        percent.clamp(1, 100) as u32
    }
}

pub(super) fn begin_attempt(
    round: Res<Round>,
    tempo: Res<Tempo>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    let player = round.snakes()[0];
    let (Some(stage), Ok(snake)) = (stage_of(round.spec()), snakes.get(player)) else {
        return;
    };

    commands.entity(player).insert(Attempt {
        stage,
        eaten: 0,
        rival_eaten: 0,
        fewest_moves: 0,
        last_meal: (snake.head(), snake.heading()),
    });
    if let Some(moves) = stage.clock {
        commands
            .entity(player)
            .insert(Deadline(tempo.step() * moves));
    }
    commands.grow(player, stage.extra_length);

    // The panel shows the quota, which leaves this line for what the player may not know.
    if stage.has_own_rules(round.spec()) {
        commands.announce(stage.news().unwrap_or_else(|| stage.goal()));
    } else {
        commands.announce(say!("practice-changed-rules"));
    }
}

/// Whoever eats their quota first wins. Only ordinary food counts.
pub(super) fn count_food(
    mut meals: MessageReader<Ate>,
    player: Single<(Entity, &mut Attempt)>,
    food: Query<(), With<Food>>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    let (player, mut attempt) = player.into_inner();
    let stage = attempt.stage;

    for meal in meals.read().filter(|meal| food.contains(meal.item)) {
        let has_won = if meal.snake == player {
            attempt.eaten += 1;
            attempt.eaten == stage.quota
        } else {
            attempt.rival_eaten += 1;
            stage
                .rival
                .is_some_and(|rival| attempt.rival_eaten == rival.quota)
        };

        if has_won && let Ok(snake) = snakes.get(meal.snake) {
            commands.end_round(Outcome::won(snake.seat()));
        }
    }
}

/// A prize is worth its detour, so the way to anything that scores counts.
pub(super) fn measure_route(
    mut meals: MessageReader<Ate>,
    player: Single<(Entity, &Snake, &mut Attempt)>,
    round: Res<Round>,
    board: Res<Board>,
    mut hud: ResMut<Hud>,
) {
    let (player, snake, mut attempt) = player.into_inner();

    for meal in meals
        .read()
        .filter(|meal| meal.snake == player && meal.points > 0)
    {
        attempt.fewest_moves += fewest_moves(&board, attempt.last_meal, meal.at).unwrap_or(0);
        attempt.last_meal = (meal.at, snake.heading());

        if attempt.stage.star_rule.measure == Measure::Directness {
            hud.set("Direct", format!("{}%", attempt.directness(&round)));
        }
    }
}

pub(super) fn run_clock(
    player: Single<(Entity, &Deadline)>,
    round: Res<Round>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let (player, Deadline(deadline)) = *player;

    // Rounded up, so that 0:00 means that it is over.
    let left = deadline.saturating_sub(round.elapsed());
    let seconds = left.as_millis().div_ceil(1000);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    if seconds <= LAST_SECONDS {
        hud.set_urgent("Clock", time);
    } else {
        hud.set("Clock", time);
    }

    if left.is_zero() && round.outcome().is_none() {
        commands.kill(player, Cause::Other("hunger"));
    }
}

pub(super) fn show_quotas(attempt: Single<&Attempt, Changed<Attempt>>, mut hud: ResMut<Hud>) {
    let stage = attempt.stage;
    hud.set("Stage", stage.number);
    hud.set("Food", format!("{}/{}", attempt.eaten, stage.quota));

    if let Some(rival) = stage.rival {
        hud.set("Rival", format!("{}/{}", attempt.rival_eaten, rival.quota));
    }
}

/// A breadth-first search: round walls and through portals, with no turning back on the spot.
fn fewest_moves(board: &Board, from: (Position, Direction), to: Position) -> Option<u32> {
    let mut queue = VecDeque::from([(from, 0)]);
    let mut seen = BTreeSet::new();

    while let Some(((cell, heading), moves)) = queue.pop_front() {
        if cell == to {
            return Some(moves);
        }
        for direction in heading.onward() {
            let next = board.step(cell, direction);
            let is_open = !matches!(board.tile(next), Tile::Wall | Tile::Portal);
            if is_open && seen.insert((next, direction)) {
                queue.push_back(((next, direction), moves + 1));
            }
        }
    }
    None
}
