//! Turns time into ticks, at a tempo that neither drifts nor jumps.

use crate::lifecycle::step::advance;
use std::time::Duration;

use bevy_app::App;
use bevy_app::prelude::*;
use bevy_ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{TimePlugin, TimeSystems, TimeUpdateStrategy, prelude::*};

use crate::drawing::overlay::Overlay;
use crate::lifecycle::step::consult;
use crate::round::Round;
use crate::round::tempo::Tempo;
use crate::schedules::{Draw, Tick};
use crate::state::{GameState, state};

/// The time between frames when ticks come faster than is worth drawing.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// How often a tick that waits for a slow pilot looks for its answer.
const GLANCE: Duration = Duration::from_millis(5);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TimePlugin)
        .init_resource::<Speed>()
        .add_systems(
            First,
            follow_tempo
                .before(TimeSystems)
                .run_if(in_state(GameState::Running)),
        )
        .add_systems(
            FixedUpdate,
            (run_tick, follow_tempo, keep_frame_short)
                .chain()
                .distributive_run_if(in_state(GameState::Running)),
        )
        // A key may have changed the speed, and the wait for the next frame must know.
        .add_systems(Update, follow_tempo.run_if(in_state(GameState::Running)))
        .add_systems(
            OnEnter(GameState::Running),
            (start_clock, follow_tempo).chain(),
        )
        .add_systems(OnExit(GameState::Running), stop_clock)
        .init_resource::<Overdue>()
        .insert_resource(Animations(true))
        .add_systems(FixedLast, leave_messages_to_ticks)
        .add_systems(
            RunFixedMainLoop,
            wait_for_slow_pilots.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        )
        .add_systems(PostUpdate, run_draw.in_set(DrawSystems));
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
}

/// Where a frame runs the [`Draw`] schedule. What shows the round comes after.
#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub struct DrawSystems;

/// Whether the overlay plays effects.
#[derive(Resource, Clone, Copy)]
pub struct Animations(pub bool);

/// Whether a tick is due, and waits for a slow pilot.
#[derive(Resource, Default)]
struct Overdue(bool);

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
    let wait = if fixed.timestep() < FRAME {
        FRAME
    } else {
        wait
    };
    let wait = if world.resource::<Overdue>().0 {
        GLANCE
    } else {
        wait
    };
    (state(world) == GameState::Running).then_some(wait)
}

/// The time until a tick or an effect needs a frame, if any will.
pub fn until_next_frame(world: &World) -> Option<Duration> {
    let effect = world.resource::<Overlay>().until_change();
    match (until_next_tick(world), effect) {
        // An effect that is nearly in step with the move shares its frame.
        (Some(tick), Some(effect)) if effect + 3 * FRAME < tick => Some(effect.max(FRAME)),
        (None, Some(effect)) => Some(effect.max(FRAME)),
        (tick, _) => tick,
    }
}

/// Whether every slow pilot has answered, or has had its time.
pub(super) fn pilots_are_ready(world: &mut World) -> bool {
    let now = world.resource::<Time<Real>>().elapsed();
    consult(world, Some(now))
}

fn run_tick(world: &mut World) {
    let ready = pilots_are_ready(world);
    world.resource_mut::<Overdue>().0 = !ready;
    if ready {
        world.schedule_scope(Tick, advance);
    }
}

fn wait_for_slow_pilots(world: &mut World) {
    if std::mem::take(&mut world.resource_mut::<Overdue>().0) && state(world) == GameState::Running
    {
        run_tick(world);
        world
            .resource_mut::<Time<Fixed>>()
            .discard_overstep(Duration::MAX);
    }
    // They think about the next move while this one is on screen.
    pilots_are_ready(world);
}

/// Messages are aged by [`Tick`], so Bevy must not age them by frames as well.
fn leave_messages_to_ticks(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Waiting;
}

/// Moves the overlay's effects on, and runs the [`Draw`] schedule, if there is a round.
pub fn run_draw(world: &mut World) {
    if world.contains_resource::<Round>() {
        let now = world
            .resource::<Animations>()
            .0
            .then(|| world.resource::<Time<Real>>().elapsed());
        world.resource_mut::<Overlay>().set_time(now);
        world.run_schedule(Draw);
        world.resource_mut::<Overlay>().set_time(now);
    }
}

fn follow_tempo(
    tempo: Res<Tempo>,
    speed: Res<Speed>,
    mut fixed: ResMut<Time<Fixed>>,
    mut clock: ResMut<Time<Virtual>>,
) {
    let step = if speed.0 < 0 {
        tempo.step() * (1 << -speed.0)
    } else {
        tempo.step() / (1 << speed.0)
    };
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
        && real
            .last_update()
            .is_some_and(|start| start.elapsed() > FRAME)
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
