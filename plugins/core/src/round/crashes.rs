//! From a crash to a death, with a chance for plugins to step in.

use bevy_ecs::prelude::*;

use super::Round;
use super::messages::{Crash, Died};
use super::schedules::RuleSchedule;
use crate::board::Board;
use crate::snake::Snake;
use crate::snake::motion::{NextMove, Plan};
use crate::snake::outcome::Death;

/// A snake, and what it is running into.
pub(crate) type Crashing = (Entity, Crash);

/// What the round's `on_crash` systems made of some crashes.
#[derive(Default)]
pub(crate) struct Verdicts {
    pub fatal: Vec<Crashing>,
    pub spared: Vec<Crashing>,
}

/// Puts each [`Crash`] on its snake, runs the `on_crash` systems, and takes off those that remain.
pub(crate) fn offer_to_plugins(world: &mut World, crashes: Vec<Crashing>) -> Verdicts {
    let has_on_crash = world
        .resource::<Schedules>()
        .contains(RuleSchedule::OnCrash);
    if crashes.is_empty() || !has_on_crash {
        return Verdicts {
            fatal: crashes,
            spared: Vec::new(),
        };
    }

    world.insert_batch(crashes.clone());
    RuleSchedule::OnCrash.run(world);

    let mut verdicts = Verdicts::default();
    for (snake, crash) in crashes {
        if world.entity_mut(snake).take::<Crash>().is_some() {
            verdicts.fatal.push((snake, crash));
        } else {
            let_through(world, snake, crash);
            verdicts.spared.push((snake, crash));
        }
    }
    verdicts
}

/// A spared snake moves into what it hit, unless a plugin has redirected it or that is the border.
fn let_through(world: &mut World, entity: Entity, crash: Crash) {
    let is_on_board = world.resource::<Board>().size().contains(crash.at);
    let (mut snake, mut plan) = world
        .entity_mut(entity)
        .into_components_mut::<(&mut Snake, &mut Plan)>()
        .expect("only snakes crash");

    if snake.next_cell() != crash.at {
        return;
    }
    if is_on_board {
        snake.tangled = true;
    } else {
        plan.next_move = NextMove::Hold;
        snake.course.next_cell = snake.head();
    }
}

/// Kills a snake, unless it is dead already.
pub(crate) fn kill(world: &mut World, entity: Entity, crash: Crash) {
    let round = world.resource::<Round>();
    let has_rivals = round.snakes().len() > 1;
    let death = Death {
        cause: crash.cause,
        at: crash.at,
        tick: round.tick(),
        killer: crash.killer,
    };

    let Some(mut snake) = world.get_mut::<Snake>(entity) else {
        return;
    };
    if !snake.is_alive() {
        return;
    }
    snake.death = Some(death);

    // A lone snake stays where it fell, so that the player can see what happened.
    if has_rivals {
        for part in snake.body.clone() {
            world.despawn(part.segment);
        }
    }
    world.write_message(Died {
        snake: entity,
        death,
    });
}
