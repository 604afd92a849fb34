//! Input: keys, a bot or a replay gives each snake at most one turn.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::geometry::Direction;
use crate::pilot::{Pilot, View};
use crate::round::Round;
use crate::round::turns::{Script, Turns};
use crate::snake::{Seat, Snake};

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

    /// The turn to make on this tick, if there is one and it is allowed.
    fn choose(&mut self, view: &View, tick: u64) -> Option<Direction> {
        let mut wish = match &mut self.pilot {
            Some(pilot) => Some(pilot.steer(view)),
            None => self.queue.pop_front(),
        };
        if let Some(script) = &mut self.script {
            wish = script.turn_at(tick);
        }
        let turn = wish.filter(|&turn| turn != view.me().heading && view.me().can_turn(turn))?;
        if let Some(log) = &mut self.log {
            log.push(tick, turn);
        }
        Some(turn)
    }
}

pub(super) fn take_turns(
    round: Res<Round>,
    board: Res<Board>,
    mut players: Query<(&mut Snake, &mut Controller)>,
) {
    let mut snakes = [None; Seat::COUNT];
    let mut controllers = [const { None }; Seat::COUNT];
    for (snake, controller) in &mut players {
        let seat = snake.seat.index();
        snakes[seat] = Some(&*snake.into_inner());
        controllers[seat] = Some(controller.into_inner());
    }
    // Everyone chooses before anyone turns, so that no bot sees another's move.
    let mut turns = [None; Seat::COUNT];
    for snake in snakes.iter().flatten().filter(|snake| snake.is_alive()) {
        let (seat, view) = (snake.seat.index(), View::new(&board, snake, &snakes));
        turns[seat] = controllers[seat].take().and_then(|it| it.choose(&view, round.tick()));
    }
    if turns.iter().any(Option::is_some) {
        for (mut snake, _) in &mut players {
            snake.heading = turns[snake.seat.index()].unwrap_or(snake.heading);
        }
    }
}
