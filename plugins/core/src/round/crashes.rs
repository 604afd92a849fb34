//! From a crash to a death, with a chance for plugins to step in.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::geometry::Position;
use crate::messages::Crash;
use crate::outcome::Cause;
use crate::schedules::OnCrash;
use crate::seat::Seat;
use crate::snake::body;
use crate::snake::{Plan, Snake};

/// Sparing one snake may put it in another's way, but not without end.
const MOST_HEARINGS: usize = 2 * Seat::COUNT;

/// Shows the crashes to the round's `on_crash` systems, and kills the snakes that they leave be.
/// After any is spared, `judge` finds the crashes over again.
pub(crate) fn settle_crashes(
    world: &mut World,
    mut crashes: Vec<(Entity, Cause)>,
    judge: impl Fn(&World) -> Vec<(Entity, Cause)>,
) {
    let next_of = |world: &World, snake| {
        world
            .get::<Snake>(snake)
            .filter(|it| it.is_alive())
            .map(|it| it.next)
    };
    let (mut doomed, mut spared) = (Vec::new(), Vec::new());
    for hearing in 1.. {
        let place = |(snake, cause)| {
            Some((
                snake,
                Crash {
                    cause,
                    at: next_of(world, snake)?,
                },
            ))
        };
        let mut heard: Vec<_> = crashes.into_iter().filter_map(place).collect();
        heard.retain(|&(snake, crash)| {
            !spared.contains(&(snake, crash.at)) && doomed.iter().all(|&(other, _)| other != snake)
        });
        let before = spared.len();
        if !heard.is_empty() && hearing <= MOST_HEARINGS {
            spared.extend(hear(world, &mut heard));
        }
        doomed.extend(heard);
        if spared.len() == before {
            break;
        }
        crashes = judge(world);
    }
    doomed.sort_by_key(|&(snake, _)| world.get::<Snake>(snake).map(Snake::seat));
    doomed
        .into_iter()
        .for_each(|(snake, crash)| body::kill(world, snake, crash.cause, crash.at));
}

/// Takes the crashes that are cancelled out of the list, and returns where they would have been.
fn hear(world: &mut World, crashes: &mut Vec<(Entity, Crash)>) -> Vec<(Entity, Position)> {
    let hearing = world.try_schedule_scope(OnCrash, |world, schedule| {
        world.insert_batch(crashes.clone());
        schedule.run(world);
    });
    if hearing.is_err() {
        return Vec::new();
    }
    let size = world.resource::<Board>().size();
    let cancelled = crashes.extract_if(.., |&mut (entity, crash)| {
        let mut snake = world.entity_mut(entity);
        let is_spared = snake.take::<Crash>().is_none();
        match snake
            .get_mut::<Snake>()
            .filter(|it| is_spared && it.next == crash.at)
        {
            Some(mut snake) if size.contains(crash.at) => snake.tangled = true,
            Some(mut snake) => (snake.plan, snake.next) = (Plan::Still, snake.head()),
            None => {}
        }
        is_spared
    });
    cancelled.map(|(snake, crash)| (snake, crash.at)).collect()
}
