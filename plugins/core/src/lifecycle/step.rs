//! Running ticks. Every driver of the game comes through here.

use std::time::{Duration, Instant};

use bevy_ecs::prelude::*;
use strum::VariantArray;

use crate::lifecycle::install::{Installed, run_once};
use crate::lifecycle::old_messages::age_messages;
use crate::lifecycle::start::enter;
use crate::outcome::Outcome;
use crate::player::controller::{Controller, Source};
use crate::player::slow::Consultation;
use crate::player::view::View;
use crate::round::tempo::Tempo;
use crate::round::{Purpose, Round, end};
use crate::schedules::{Tick, TickSystems};
use crate::snake::Snake;
use crate::state::GameState;

/// With no frames, Bevy's lists of removed components are dropped after this many ticks.
const TICKS_BETWEEN_SWEEPS: u64 = 256;
/// A message outlasts one ageing, and not two. Ageing on every tick would cost a tenth of a move.
const TICKS_BETWEEN_AGEINGS: u64 = 16;
/// How often a simulation asks its bots whether they are stuck.
const TICKS_BETWEEN_POLLS: u64 = 256;

/// Runs one tick unless the round is over, and returns whether it goes on.
pub(crate) fn advance(world: &mut World, tick: &mut Schedule) -> bool {
    advance_by(world, tick, 1)
}

/// Finding a resource costs a sixtieth of a move, so one look at the round serves two ticks.
fn advance_by(world: &mut World, tick: &mut Schedule, count: u64) -> bool {
    let mut round = world.resource::<Round>();
    for _ in 0..count {
        if !round.goes_on() {
            break;
        }
        // The game's own systems leave no commands behind, so alone they need no pass for them.
        let is_bare = !round.replaces_stages && tick.systems_len() == TickSystems::VARIANTS.len();
        let is_due = round.tick().is_multiple_of(TICKS_BETWEEN_AGEINGS);
        if round.has_slow_pilots {
            consult(world, None);
        }
        if is_due {
            age_messages(world);
        }
        if !is_bare {
            let step = world.resource::<Tempo>().step();
            world.resource_mut::<Round>().count_tick(step);
        }
        tick.set_apply_final_deferred(!is_bare).run(world);
        tick.set_apply_final_deferred(true);
        round = world.resource::<Round>();
        if round.tick().is_multiple_of(TICKS_BETWEEN_POLLS) && all_are_stuck(world) {
            conclude(world);
            return false;
        }
    }
    let goes_on = round.goes_on();
    if !goes_on {
        conclude(world);
    }
    goes_on
}

/// Runs the rest of the round, where no frames come between the ticks.
pub(crate) fn advance_to_end(world: &mut World, tick: &mut Schedule) {
    world.clear_trackers();
    while advance_by(world, tick, TICKS_BETWEEN_SWEEPS) {
        world.clear_trackers();
    }
}

/// As [`advance`], where no frames come between the ticks. `count` tells when to tidy up.
#[inline]
pub(crate) fn advance_headless(world: &mut World, tick: &mut Schedule, count: u64) -> bool {
    if count.is_multiple_of(TICKS_BETWEEN_SWEEPS) {
        world.clear_trackers();
    }
    advance(world, tick)
}

/// Runs the current round up to this tick, or to its end if that comes first.
pub fn run_until(world: &mut World, tick: u64) {
    run_toward(world, tick, Duration::MAX);
}

/// As [`run_until`], but for no longer than `budget` and one more tick. Returns whether it is there.
pub fn run_toward(world: &mut World, target: u64, budget: Duration) -> bool {
    let (began, from) = (Instant::now(), world.resource::<Round>().tick());
    world.schedule_scope(Tick, |world, tick| {
        for count in from + 1..=target {
            if !advance_headless(world, tick, count) {
                break;
            } else if count < target && budget < Duration::MAX && began.elapsed() > budget {
                return false;
            }
        }
        true
    })
}

/// Asks every slow pilot for its next move, and returns whether the tick need wait no longer.
/// With no time given, it blocks until that is so.
pub(crate) fn consult(world: &mut World, now: Option<Duration>) -> bool {
    let mut settled = true;
    if world
        .get_resource::<Round>()
        .is_some_and(|round| round.has_slow_pilots && round.goes_on())
    {
        with_slow_pilots(world, |slow, view| {
            if view.me().is_alive() {
                slow.ask(view, now.unwrap_or_default());
            }
        });
        with_slow_pilots(world, |slow, _| settled &= slow.is_settled(now));
    }
    settled
}

fn with_slow_pilots(world: &mut World, mut act: impl FnMut(&mut Consultation, &View)) {
    for (seat, snake) in world
        .resource::<Round>()
        .snakes
        .clone()
        .into_iter()
        .enumerate()
    {
        let Some(mut lent) = world
            .get_mut::<Controller>(snake)
            .map(|mut it| std::mem::take(&mut *it))
        else {
            continue;
        };
        lent.consultation()
            .into_iter()
            .for_each(|slow| View::of(world, seat, |view| act(slow, view)));
        world.entity_mut(snake).insert(lent);
    }
}

fn all_are_stuck(world: &World) -> bool {
    let round = world.resource::<Round>();
    let is_stuck = |it: &Controller| {
        it.script.is_none() && matches!(&it.source, Source::Pilot(pilot) if pilot.is_stuck())
    };
    let mut living = round
        .snakes()
        .iter()
        .filter(|&&it| world.get(it).is_some_and(Snake::is_alive));
    matches!(round.purpose, Purpose::Simulation { .. })
        && living.all(|&it| world.get(it).is_some_and(is_stuck))
}

/// Finishes a round that has an outcome or has run out of ticks.
fn conclude(world: &mut World) {
    end(world, Outcome::timeout());
    let on_end = std::mem::take(&mut world.resource_mut::<Installed>().0.on_end);
    run_once(world, &on_end);
    if std::mem::take(&mut world.resource_mut::<Round>().has_slow_pilots) {
        with_slow_pilots(world, |slow, view| slow.pilot.finish(view));
    }
    enter(world, GameState::Over);
}
