//! The one rule of when a round is decided. The `Judge` stage and the model both use it.

use super::Snake;
use super::outcome::Outcome;
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;

pub(crate) fn decide<'a>(
    survivors: impl Iterator<Item = &'a Snake> + Clone,
    spec: &RoundSpec,
    has_rivals: bool,
    is_filled: bool,
) -> Option<Outcome> {
    let seats = survivors.clone().map(Snake::seat);
    let has_no_enemy = |seat| seats.clone().all(|other| spec.are_allies(seat, other));

    match seats.clone().min() {
        None => Some(Outcome::died()),
        Some(seat) if has_rivals && has_no_enemy(seat) => Some(Outcome::won(seat)),
        _ if is_filled => Some(Outcome::filled(longest(survivors))),
        _ => None,
    }
}

/// The seat of the longest snake, unless there is a tie.
fn longest<'a>(snakes: impl Iterator<Item = &'a Snake> + Clone) -> Option<Seat> {
    let most = snakes.clone().map(Snake::length).max()?;
    let mut leaders = snakes.filter(|snake| snake.length() == most);
    match (leaders.next(), leaders.next()) {
        (Some(leader), None) => Some(leader.seat()),
        _ => None,
    }
}
