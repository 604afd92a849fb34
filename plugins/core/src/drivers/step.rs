//! Running ticks. Whatever drives the game, [`run_tick`] makes one pass over Bevy's fixed schedules:
//!
//! ```text
//! FixedFirst, FixedPreUpdate, FixedUpdate, Tick, FixedPostUpdate, FixedLast
//! ```
//!
//! In live play, Bevy's clock calls it. With no clock, [`step`] does. So a plugin's own system in
//! `FixedUpdate` sees the same round either way.

use std::time::{Duration, Instant};

use bevy_app::{App, FixedMain, FixedMainScheduleOrder, FixedUpdate};
use bevy_ecs::prelude::*;
use bevy_time::{DelayedCommandQueue, Fixed, Time, Virtual, check_delayed_command_queues};

use super::slow_pilots::{dismiss_slow_pilots, wait_for_slow_pilots};
use crate::bevy_internals::{age_messages, stop_giving_delayed_commands_by_frames};
use crate::board::pieces::InRound;
use crate::random::Dice;
use crate::round::Round;
use crate::round::commands::end_round_unless_ended;
use crate::round::message_ageing::{age_frame_messages, with_tick_messages};
use crate::round::schedules::{RuleSchedule, Tick, TickSystems};
use crate::round::state::{GameState, apply_plugin_states, set_state, state};
use crate::round::tempo::Tempo;
use crate::snake::Snake;
use crate::snake::outcome::Outcome;
use crate::steering::controller::{Controller, Source};
use crate::steering::pilot::reseed_pilot;
use crate::tick::extra_moves;

/// With no frames, what a frame would clear away is cleared after this many ticks.
const TICKS_BETWEEN_CLEARINGS: u64 = 256;
/// How often a simulation asks its bots whether they are stuck.
const TICKS_BETWEEN_STUCK_CHECKS: u64 = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_schedule(Schedule::new(FixedMain))
        .add_systems(FixedMain, run_tick)
        .world_mut()
        .resource_mut::<FixedMainScheduleOrder>()
        .insert_after(FixedUpdate, Tick);

    // Commands that a plugin has delayed belong to its round, and are given as a tick begins.
    stop_giving_delayed_commands_by_frames(app);
    app.register_required_components::<DelayedCommandQueue, InRound>()
        .add_systems(
            Tick,
            check_delayed_command_queues.before(TickSystems::Input),
        );
}

/// It takes the whole world because it runs schedules.
pub(super) fn run_tick(world: &mut World) {
    let Some(mut round) = world.get_resource_mut::<Round>() else {
        return;
    };
    round.is_mid_tick = true;
    let schedules = round.fixed_schedules.clone();
    if let Some(&seed) = round.spec.reseeds.get(&round.tick) {
        reseed(world, seed);
    }
    let frame_clock = set_tick_clock(world);

    with_tick_messages(world, |world| {
        age_messages(world);
        for &schedule in schedules.iter() {
            if (*schedule).eq(&Tick) {
                make_moves(world);
            } else {
                world.run_schedule(schedule);
            }
        }
        apply_plugin_states(world);
    });

    restore_frame_clock(world, frame_clock);
    world.resource_mut::<Round>().is_mid_tick = false;
}

fn reseed(world: &mut World, seed: u64) {
    world.insert_resource(Dice::new(seed));
    let mut players = world.query::<(&Snake, &mut Controller)>();
    for (snake, mut controller) in players.iter_mut(world) {
        if let Source::Pilot(pilot) = &mut controller.source {
            reseed_pilot(pilot.as_mut(), snake.seat(), seed);
        }
    }
}

fn make_moves(world: &mut World) {
    world.run_schedule(Tick);
    while extra_moves::begin_next(world) {
        world.run_schedule(Tick);
    }
    apply_plugin_states(world);

    if all_bots_are_stuck(world) {
        end_round_unless_ended(world, Outcome::timeout());
    }
    if !world.resource::<Round>().goes_on() {
        finish_round(world);
    }
}

/// `Time<Virtual>` goes by frames, which differ between drivers. So while a tick runs it shows the
/// tick's time, as `Time<Fixed>` does. Returns what it showed before.
fn set_tick_clock(world: &mut World) -> Time<Virtual> {
    let fixed = world.resource::<Time<Fixed>>();
    let mut tick_clock = Time::<Virtual>::default();
    tick_clock.advance_by(fixed.elapsed() - fixed.delta());
    tick_clock.advance_by(fixed.delta());
    std::mem::replace(&mut world.resource_mut(), tick_clock)
}

fn restore_frame_clock(world: &mut World, mut frame_clock: Time<Virtual>) {
    // The end of a round has stopped the tick's clock, and meant this one.
    if state(world) != GameState::Running {
        frame_clock.pause();
        frame_clock.advance_by(Duration::ZERO);
    }
    *world.resource_mut() = frame_clock;
}

/// Between ticks, enters `Over` if the round has an outcome or has run out of ticks. Returns
/// whether it is over.
pub(crate) fn finish_round_if_over(world: &mut World) -> bool {
    let is_over = !world.resource::<Round>().goes_on();
    if is_over {
        with_tick_messages(world, finish_round);
    }
    is_over
}

fn finish_round(world: &mut World) {
    if state(world) != GameState::Over {
        end_round_unless_ended(world, Outcome::timeout());
        RuleSchedule::OnEnd.run(world);
        dismiss_slow_pilots(world);
        set_state(world, GameState::Over);
    }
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
        age_frame_messages(world);
    }

    // What Bevy's own loop does for each step that is due.
    let timestep = world.resource::<Tempo>().step();
    let mut fixed_time = world.resource_mut::<Time<Fixed>>();
    fixed_time.set_timestep(timestep);
    fixed_time.advance_by(timestep);
    *world.resource_mut::<Time>() = fixed_time.as_generic();
    run_tick(world);

    world.resource::<Round>().goes_on()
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
    if !round.purpose.ends_when_stuck() || !round.tick().is_multiple_of(TICKS_BETWEEN_STUCK_CHECKS)
    {
        return false;
    }
    world
        .query::<(&Snake, &Controller)>()
        .iter(world)
        .filter(|(snake, _)| world.resource::<Round>().is_still_in(snake))
        .all(|(_, controller)| controller.is_stuck())
}
