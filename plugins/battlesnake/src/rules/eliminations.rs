//! Who dies on a turn, in the order that Battlesnake judges it.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::HEALTH;

pub(super) fn eliminate(
    round: Res<Round>,
    board: Res<Board>,
    known: Res<KnownRules>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    // Those with no health, or off the board, go first, and their bodies no longer count.
    let mut remaining: Vec<&Snake> = Vec::new();
    for &entity in round.snakes() {
        let Ok(snake) = snakes.get(entity) else {
            continue;
        };
        if !snake.is_alive() {
            continue;
        }
        let is_spent = snake.gauge(HEALTH) == Some(0);
        if is_spent && known.hazards.contains_key(&snake.next_cell()) {
            commands.kill(entity, Cause::HAZARD);
        } else if is_spent {
            commands.kill(entity, Cause::STARVED);
        } else if board.tile(snake.next_cell()) == Tile::Wall {
            commands.crash(entity, Cause::Wall);
        } else {
            remaining.push(snake);
        }
    }

    for &snake in &remaining {
        let entity = round.snakes()[snake.seat().index()];
        if let Some(owner) = body_in_the_way(snake, &remaining, &board) {
            if owner == snake.seat() {
                commands.crash(entity, Cause::OwnBody);
            } else {
                commands.crash_into(entity, Killer::body(owner));
            }
        } else if let Some(rival) = winner_of_head_to_head(snake, &remaining) {
            commands.crash_into(entity, Killer::head(rival));
        }
    }
}

/// A head leaves a neck behind, so two heads that swap cells each hit a body.
fn body_in_the_way(me: &Snake, snakes: &[&Snake], board: &Board) -> Option<Seat> {
    let to = me.next_cell();
    let owner = snakes
        .iter()
        .find(|snake| board.tile(to) == Tile::Snake(snake.seat()))?;
    let tail_leaves_in_time = to == owner.tail() && owner.growing() == 0;
    (!tail_leaves_in_time).then_some(owner.seat())
}

/// The longest rival that enters the same cell, unless it is shorter. Of equals, it is the first.
fn winner_of_head_to_head(me: &Snake, snakes: &[&Snake]) -> Option<Seat> {
    let longest = snakes
        .iter()
        .filter(|other| other.seat() != me.seat() && other.next_cell() == me.next_cell())
        .min_by_key(|other| Reverse(stacked_length(other)))?;
    (stacked_length(longest) >= stacked_length(me)).then_some(longest.seat())
}

/// Battlesnake counts the segments that are stacked on the tail, which here are owed.
fn stacked_length(snake: &Snake) -> usize {
    snake.length() + snake.growing() as usize
}
