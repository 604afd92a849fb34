//! Input: keys, a bot or a replay gives each snake at most one turn.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::geometry::Direction;
use crate::pilot::{Pilot, View, by_seat};
use crate::round::Round;
use crate::round::turns::{Script, Turns};
use crate::snake::Snake;

/// Enough for a fast U-turn and one more, but too few for mashed keys to play on.
const MOST_QUEUED: usize = 3;

/// Where a snake's turns come from.
#[derive(Component, Default)]
pub(crate) struct Controller {
    pub queue: VecDeque<Direction>,
    /// Steers in place of the queue.
    pub pilot: Option<Box<dyn Pilot>>,
    /// Overrules both. The pilot is still asked, so that a resumed bot is as it was.
    pub script: Option<Script>,
    /// The turns made, if the round is being recorded.
    pub log: Option<Turns>,
    chosen: Option<Direction>,
}

impl Controller {
    /// Queues a turn, unless it repeats or reverses the one before it.
    pub fn queue_turn(&mut self, snake: &Snake, direction: Direction) {
        let useful = match self.queue.back() {
            Some(&last) => direction != last && direction != last.opposite(),
            None => direction != snake.heading && snake.can_turn(direction),
        };
        if useful && self.queue.len() < MOST_QUEUED {
            self.queue.push_back(direction);
        }
    }
}

pub(super) fn take_turns(
    round: Res<Round>,
    board: Res<Board>,
    mut controllers: Query<(Entity, &mut Controller)>,
    mut snakes: Query<&mut Snake>,
) {
    // Everyone chooses before anyone turns, so that no bot sees another's move.
    let seats = by_seat(&snakes);
    for (entity, mut controller) in &mut controllers {
        let Some(snake) = snakes.get(entity).ok().filter(|snake| snake.is_alive()) else {
            continue;
        };
        let controller = &mut *controller;
        controller.chosen = match &mut controller.pilot {
            Some(pilot) => Some(pilot.steer(&View::new(&board, snake, &seats))),
            None => controller.queue.pop_front(),
        };
        if let Some(script) = &mut controller.script {
            controller.chosen = script.turn_at(round.tick());
        }
    }
    for (entity, mut controller) in &mut controllers {
        if let Some(direction) = controller.chosen.take()
            && let Ok(mut snake) = snakes.get_mut(entity)
            && direction != snake.heading
            && snake.can_turn(direction)
        {
            snake.heading = direction;
            if let Some(log) = &mut controller.log {
                log.push(round.tick(), direction);
            }
        }
    }
}
