//! Running ticks. Whatever drives the game, each tick is one pass over Bevy's fixed schedules:
//!
//! ```text
//! FixedFirst, FixedPreUpdate, FixedUpdate, FixedTick, FixedPostUpdate, FixedLast
//! ```
//!
//! In live play, Bevy's clock decides when. With no clock, [`step`] makes the pass itself. So a
//! plugin's own system in `FixedUpdate` sees the same round either way.

use std::time::{Duration, Instant};

use bevy_app::{App, FixedMainScheduleOrder, FixedUpdate};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use bevy_time::{Fixed, Time};

use super::slow_pilots::{dismiss_slow_pilots, wait_for_slow_pilots};
use crate::round::commands::end_round_unless_ended;
use crate::round::schedules::{RuleSchedule, Tick};
use crate::round::state::{GameState, apply_plugin_states, set_state, state};
use crate::round::tempo::Tempo;
use crate::round::{Purpose, Round};
use crate::setup::old_messages::{TICKS_BETWEEN_AGEINGS, age_messages};
use crate::snake::Snake;
use crate::snake::outcome::Outcome;
use crate::steering::controller::Controller;
use crate::tick::extra_moves;

/// With no frames, Bevy's lists of removed components are emptied after this many ticks.
const TICKS_BETWEEN_CLEARINGS: u64 = 256;
/// How often a simulation asks its bots whether they are stuck.
const TICKS_BETWEEN_STUCK_CHECKS: u64 = 256;

/// The game's place among the fixed schedules.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct FixedTick;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedTick, run_tick)
        .world_mut()
        .resource_mut::<FixedMainScheduleOrder>()
        .insert_after(FixedUpdate, FixedTick);
}

/// It takes the whole world because it runs schedules.
pub(crate) fn run_tick(world: &mut World) {
    let Some(round) = world.get_resource::<Round>() else {
        return;
    };
    if round.tick().is_multiple_of(TICKS_BETWEEN_AGEINGS) {
        age_messages(world);
    }

    world.run_schedule(Tick);
    while extra_moves::begin_next(world) {
        world.run_schedule(Tick);
    }
    apply_plugin_states(world);

    if all_bots_are_stuck(world) {
        end_round_unless_ended(world, Outcome::timeout());
    }
    finish_round_if_over(world);
}

/// Enters `Over` if the round has an outcome, or has run out of ticks. Returns whether it did.
pub(crate) fn finish_round_if_over(world: &mut World) -> bool {
    if world.resource::<Round>().goes_on() {
        return false;
    }
    if state(world) != GameState::Over {
        end_round_unless_ended(world, Outcome::timeout());
        RuleSchedule::OnEnd.run(world);
        dismiss_slow_pilots(world);
        set_state(world, GameState::Over);
    }
    true
}

/// Runs one tick with no clock, unless the round is over. Returns whether it goes on.
pub(crate) fn step(world: &mut World) -> bool {
    if finish_round_if_over(world) {
        return false;
    }
    set_state(world, GameState::Running);
    wait_for_slow_pilots(world);

    let tick = world.resource::<Round>().tick();
    if tick.is_multiple_of(TICKS_BETWEEN_CLEARINGS) {
        world.clear_trackers();
    }

    // What Bevy's own loop does for each step that is due.
    let timestep = world.resource::<Tempo>().step();
    let mut fixed_time = world.resource_mut::<Time<Fixed>>();
    fixed_time.set_timestep(timestep);
    fixed_time.advance_by(timestep);
    *world.resource_mut::<Time>() = fixed_time.as_generic();
    run_fixed_schedules(world);

    world.resource::<Round>().goes_on()
}

/// Running a schedule costs as much as four systems, so this runs only those that plugins use.
fn run_fixed_schedules(world: &mut World) {
    let fixed_tick = FixedTick.intern();
    for label in world.resource::<FixedMainScheduleOrder>().labels.clone() {
        if label == fixed_tick {
            run_tick(world);
        } else if world.resource::<Schedules>().contains(label) {
            world.run_schedule(label);
        }
    }
}

/// Runs the current round up to this tick, or to its end if that comes first. A round that was
/// waiting or paused is so again afterwards.
pub fn run_until(world: &mut World, tick: u64) {
    run_toward(world, tick, Duration::MAX);
}

/// As [`run_until`], but for no longer than `budget` and one more tick. Returns whether it is
/// there.
pub fn run_toward(world: &mut World, target: u64, budget: Duration) -> bool {
    let began = Instant::now();
    let state_before = state(world);
    let is_short = |world: &World| world.resource::<Round>().tick() < target;

    while is_short(world) && step(world) && began.elapsed() <= budget {}

    if state(world) == GameState::Over {
        return true;
    }
    set_state(world, state_before);
    !is_short(world)
}

fn all_bots_are_stuck(world: &mut World) -> bool {
    let round = world.resource::<Round>();
    let is_simulation = matches!(round.purpose, Purpose::Simulation { .. });
    if !is_simulation || !round.tick().is_multiple_of(TICKS_BETWEEN_STUCK_CHECKS) {
        return false;
    }
    world
        .query::<(&Snake, &Controller)>()
        .iter(world)
        .filter(|(snake, _)| snake.is_alive())
        .all(|(_, controller)| controller.is_stuck())
}
