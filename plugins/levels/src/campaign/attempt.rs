//! The rules of a stage while it is played: its quotas, its clock and how direct the player is.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::chapters::stage_of;
use super::routes::{Pose, fewest_moves, longest_route};
use super::stage::Stage;
use super::stars::Measure;

/// The clock catches the eye for this long before it runs out.
const LAST_SECONDS: u128 = 10;

/// One try at a stage. It is on the player's snake.
#[derive(Component)]
pub(super) struct Attempt {
    pub stage: &'static Stage,
    pub has_own_rules: bool,
    pub eaten: u32,
    pub rival_eaten: u32,
    /// The fewest moves that would have reached each meal so far.
    pub fewest_moves: u32,
    last_meal: Pose,
    last_meal_tick: u64,
    /// The moves to a meal that is as far away as one can be.
    longest_route: u32,
}

/// On the snake of a player who has until this game time.
#[derive(Component)]
pub(super) struct Deadline(Duration);

impl Attempt {
    /// As a percentage, from 1.
    pub fn directness(&self, round: &Round) -> u32 {
        percent_direct(self.fewest_moves.into(), round.tick())
    }

    /// The most that it can still come to. Wasted moves weigh least if every meal to come is as far
    /// away as can be, and no more are wasted.
    pub fn best_directness(&self, round: &Round) -> u32 {
        let meals_left = self.stage.quota.saturating_sub(self.eaten);
        if meals_left == 0 {
            return self.directness(round);
        }
        let route = u64::from(self.longest_route);
        let routes_left = route * u64::from(meals_left);

        let moves_since_meal = round.tick() - self.last_meal_tick;
        let wasted_since_meal = moves_since_meal.saturating_sub(route);
        let moves = self.last_meal_tick + wasted_since_meal + routes_left;
        percent_direct(u64::from(self.fewest_moves) + routes_left, moves)
    }
}

fn percent_direct(fewest_moves: u64, moves: u64) -> u32 {
    (100 * fewest_moves / moves.max(1)).clamp(1, 100) as u32
}

pub(super) fn begin_attempt(
    round: Res<Round>,
    board: Res<Board>,
    tempo: Res<Tempo>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    let player = round.snakes()[0];
    let (Some(stage), Ok(snake)) = (stage_of(round.spec()), snakes.get(player)) else {
        return;
    };

    let start = (snake.head(), snake.heading());
    let has_own_rules = stage.has_own_rules(round.spec());
    commands.entity(player).insert(Attempt {
        stage,
        has_own_rules,
        eaten: 0,
        rival_eaten: 0,
        fewest_moves: 0,
        last_meal: start,
        last_meal_tick: 0,
        longest_route: longest_route(&board, start),
    });
    if let Some(moves) = stage.clock {
        commands
            .entity(player)
            .insert(Deadline(tempo.step() * moves));
    }
    commands.grow(player, stage.extra_length);

    // The panel shows the quota, which leaves this line for what the player may not know.
    if has_own_rules {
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
        attempt.last_meal_tick = round.tick();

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
