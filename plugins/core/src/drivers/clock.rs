//! Turns real time into ticks, at a tempo that neither drifts nor jumps.
//!
//! Bevy does the counting. `Time<Virtual>` is real time multiplied by the [`Speed`], and stands
//! still outside the `Running` state. `Time<Fixed>` saves it up, and pays for one tick with each
//! timestep. What is saved up toward the next tick is its *overstep*.

use std::time::Duration;

use bevy_app::FixedMain;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::prelude::*;
use bevy_time::{TimeSystems, TimeUpdateStrategy};

use super::feed::Followed;
use super::slow_pilots::poll_slow_pilots;
use super::step::{finish_round_if_over, run_tick};
use crate::round::Round;
use crate::round::state::{GameState, state};
use crate::round::tempo::Tempo;

/// The time between frames when ticks come faster than is worth drawing.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// How often a tick that waits for a slow pilot looks for its answer.
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub(super) fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop, FixedMainLoop};
    let running = || in_state(GameState::Running);

    app.init_resource::<Speed>()
        .init_resource::<WaitingForPilots>()
        .add_systems(OnEnter(GameState::Running), (start_clock, follow_tempo))
        .add_systems(OnExit(GameState::Running), stop_clock)
        .add_systems(First, follow_tempo.before(TimeSystems).run_if(running()))
        .configure_sets(
            RunFixedMainLoop,
            FixedMainLoop
                .run_if(resource_equals(WaitingForPilots(false)))
                .run_if(not(resource_exists::<Followed>)),
        )
        .add_systems(
            RunFixedMainLoop,
            (
                check_next_tick_can_run
                    .in_set(BeforeFixedMainLoop)
                    .run_if(running()),
                // They think about the next move while this one is on screen.
                pilots_are_ready.map(drop).in_set(AfterFixedMainLoop),
            ),
        )
        .add_systems(FixedMain, limit_further_ticks.after(run_tick))
        // A key may have changed the speed, and the wait for the next frame must know.
        .add_systems(Update, follow_tempo.run_if(running()));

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

    /// The real time in which this much game time passes. It rounds up, so that it is enough.
    fn real_time(self, game_time: Duration) -> Duration {
        let nanos = game_time.as_nanos() as f64 / self.factor();
        Duration::from_nanos(nanos.ceil() as u64)
    }
}

/// Whether a slow pilot is still thinking about the next move.
#[derive(Resource, Default, PartialEq)]
struct WaitingForPilots(bool);

/// The time from the start of this frame until the next is due, or `None` if the clock is stopped.
pub fn until_next_tick(world: &World) -> Option<Duration> {
    if state(world) != GameState::Running || world.contains_resource::<Followed>() {
        return None;
    }
    let timestep = world.resource::<Time<Fixed>>().timestep();
    let wait = until_tick_is_due(world);

    Some(
        if wait.is_zero() && world.resource::<WaitingForPilots>().0 {
            POLL_INTERVAL
        } else if world.resource::<Speed>().real_time(timestep) < FRAME {
            FRAME
        } else {
            wait
        },
    )
}

/// The real time that the next tick has yet to save up.
pub(crate) fn until_tick_is_due(world: &World) -> Duration {
    let fixed = world.resource::<Time<Fixed>>();
    let game_time = fixed.timestep().saturating_sub(fixed.overstep());
    world.resource::<Speed>().real_time(game_time)
}

/// Whether every slow pilot has answered, or has had its time.
pub(super) fn pilots_are_ready(world: &mut World) -> bool {
    let now = world.resource::<Time<Real>>().elapsed();
    poll_slow_pilots(world, now)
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

/// A frame may bring the next move and a little more, so that waking late causes no drift. The
/// rest of a stall is dropped, so that it causes no jump.
fn follow_tempo(
    tempo: Res<Tempo>,
    speed: Res<Speed>,
    mut fixed: ResMut<Time<Fixed>>,
    mut clock: ResMut<Time<Virtual>>,
) {
    set_timestep(&mut fixed, tempo.step(), *speed);

    let until_due = fixed.timestep().saturating_sub(fixed.overstep());
    clock.set_max_delta(until_due + slack(tempo.step(), *speed));
    clock.set_relative_speed_f64(speed.factor());
}

/// How much game time a late frame may carry over to the next tick.
fn slack(timestep: Duration, speed: Speed) -> Duration {
    if speed.real_time(timestep) < FRAME {
        FRAME.mul_f64(3.0 * speed.factor())
    } else {
        timestep / 4
    }
}

fn set_timestep(fixed: &mut Time<Fixed>, timestep: Duration, speed: Speed) {
    if timestep < fixed.timestep() {
        // Time saved up toward a slow move would buy a burst of fast ones.
        let excess = fixed.overstep().saturating_sub(slack(timestep, speed));
        fixed.discard_overstep(excess);
    }
    fixed.set_timestep(timestep);
}

/// While a slow pilot thinks, Bevy's loop does not run. Time is still saved up, but for one tick.
fn check_next_tick_can_run(world: &mut World) {
    let must_wait = !finish_round_if_over(world) && !pilots_are_ready(world);
    world.resource_mut::<WaitingForPilots>().0 = must_wait;

    if must_wait {
        let delta = world.resource::<Time<Virtual>>().delta();
        let mut fixed = world.resource_mut::<Time<Fixed>>();
        let until_due = fixed.timestep().saturating_sub(fixed.overstep());
        fixed.accumulate_overstep(delta.min(until_due));
    }
}

/// After each tick. When several are due in one frame, they follow the new tempo, and are dropped
/// if a slow pilot has yet to be asked, or if the frame has taken long enough that keys are waiting.
fn limit_further_ticks(
    round: Res<Round>,
    tempo: Res<Tempo>,
    speed: Res<Speed>,
    real: Res<Time<Real>>,
    strategy: Res<TimeUpdateStrategy>,
    mut fixed: ResMut<Time<Fixed>>,
) {
    set_timestep(&mut fixed, tempo.step(), *speed);
    if fixed.overstep() < fixed.timestep() {
        return;
    }

    let is_real_clock = matches!(*strategy, TimeUpdateStrategy::Automatic);
    let frame_began = real.last_update();
    let frame_is_long = is_real_clock && frame_began.is_some_and(|began| began.elapsed() > FRAME);
    if frame_is_long || round.has_slow_pilots {
        fixed.discard_overstep(Duration::MAX);
    }
}
