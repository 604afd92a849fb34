//! The score, and the other numbers of a round.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, snakes};
use ecsnake_core::prelude::*;

use super::scene::Scene;
use crate::shown::shown_world;

pub(super) struct Number {
    pub label: String,
    pub value: String,
}

impl Number {
    fn new(label: String, value: impl ToString) -> Self {
        Self {
            label,
            value: value.to_string(),
        }
    }
}

/// The score of a lone snake or of a team. Rivals have no one score.
pub(super) fn total_score(shown: &World) -> Option<u32> {
    let round = shown.resource::<Round>();
    let has_one_score = round.snakes().len() == 1 || round.ranking() == Ranking::TeamScore;
    let scores = snakes(shown).map(|(_, score)| score);
    has_one_score.then(|| scores.fold(0, u32::saturating_add))
}

/// The game's own numbers, the most wanted first.
pub(super) fn numbers(world: &World) -> Vec<Number> {
    let shown = shown_world(world);
    let round = shown.resource::<Round>();
    let mut numbers = Vec::new();

    if let Some(score) = total_score(shown) {
        numbers.push(Number::new(say!("score"), score));
        if let Some(mut best) = world.resource::<Scene>().best {
            if round.counts() {
                best = best.max(score);
            }
            numbers.push(Number::new(say!("best"), best));
        }
    }

    if let Some(snake) = lone_snake(shown) {
        numbers.push(Number::new(say!("length"), snake.length()));
        for (label, value) in snake.gauges() {
            let label = world.resource::<Registry>().label(label);
            numbers.push(Number::new(label, value));
        }
    }

    let rate = 1.0 / shown.resource::<Tempo>().step().as_secs_f64();
    let speed = say!("moves-a-second", rate = format!("{rate:.1}"));
    numbers.push(Number::new(say!("speed"), speed));
    numbers
}

/// The round's snake, if it has only one.
pub(super) fn lone_snake(shown: &World) -> Option<&Snake> {
    match shown.resource::<Round>().snakes() {
        &[snake] => shown.get(snake),
        _ => None,
    }
}
