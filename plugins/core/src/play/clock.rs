//! Turns time into ticks, at a tempo that neither drifts nor jumps.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{TimePlugin, TimeSystems, TimeUpdateStrategy, prelude::*};

use super::state::{GameState, state};
use crate::round;
use crate::tick::{Tick, difficulty::Tempo};

/// The time between frames when ticks come faster than is worth drawing.
pub const FRAME: Duration = Duration::from_micros(16_667);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TimePlugin)
        .init_resource::<Speed>()
        .add_systems(First, follow_tempo.before(TimeSystems).run_if(in_state(GameState::Running)))
        .add_systems(
            FixedUpdate,
            (run_tick, follow_tempo, keep_frame_short)
                .chain()
                .distributive_run_if(in_state(GameState::Running)),
        )
        // A key may have changed the speed, and the wait for the next frame must know.
        .add_systems(Update, follow_tempo.run_if(in_state(GameState::Running)))
        .add_systems(OnEnter(GameState::Running), (start_clock, follow_tempo).chain())
        .add_systems(OnExit(GameState::Running), stop_clock);
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
}

/// How much faster than its tempo a round is being watched, as a power of two.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Speed(i32);

impl Speed {
    /// Doubles or halves the speed this many times, from a quarter up to 1024 times the tempo.
    pub fn shift(&mut self, doublings: i32) {
        self.0 = (self.0 + doublings).clamp(-2, 10);
    }

    /// The multiple of the tempo.
    pub fn factor(self) -> f64 {
        2_f64.powi(self.0)
    }
}

/// The time from the start of this frame until the next is due, or `None` if the clock is stopped.
pub fn until_next_tick(world: &World) -> Option<Duration> {
    let fixed = world.resource::<Time<Fixed>>();
    let wait = fixed.timestep().saturating_sub(fixed.overstep());
    let wait = if fixed.timestep() < FRAME { FRAME } else { wait };
    (state(world) == GameState::Running).then_some(wait)
}

fn run_tick(world: &mut World) {
    world.schedule_scope(Tick, round::advance);
}

fn follow_tempo(
    tempo: Res<Tempo>,
    speed: Res<Speed>,
    mut fixed: ResMut<Time<Fixed>>,
    mut clock: ResMut<Time<Virtual>>,
) {
    let step =
        if speed.0 < 0 { tempo.step() * (1 << -speed.0) } else { tempo.step() / (1 << speed.0) };
    // A frame may bring the next move and a little more, so that waking late causes no drift.
    // The rest of a stall is dropped.
    let slack = if step < FRAME { 3 * FRAME } else { step / 4 };
    if step < fixed.timestep() {
        // Time saved up toward a slow move would buy a burst of fast ones.
        let excess = fixed.overstep().saturating_sub(slack);
        fixed.discard_overstep(excess);
    }
    fixed.set_timestep(step);
    clock.set_max_delta(step.saturating_sub(fixed.overstep()) + slack);
}

/// Drops the frame's other ticks when a bot thinks slower than the speed asks, so keys get a turn.
fn keep_frame_short(
    real: Res<Time<Real>>,
    strategy: Res<TimeUpdateStrategy>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    let live = matches!(*strategy, TimeUpdateStrategy::Automatic);
    if live
        && fixed.overstep() >= fixed.timestep()
        && real.last_update().is_some_and(|start| start.elapsed() > FRAME)
    {
        fixed.discard_overstep(Duration::MAX);
    }
}

fn start_clock(mut clock: ResMut<Time<Virtual>>) {
    clock.unpause();
}

fn stop_clock(mut fixed: ResMut<Time<Fixed>>, mut clock: ResMut<Time<Virtual>>) {
    clock.pause();
    // Neither this frame's time nor what was saved up may count toward the next run.
    clock.advance_by(Duration::ZERO);
    fixed.discard_overstep(Duration::MAX);
}
