//! The score, and the other numbers of a round.

use ecsnake_core::prelude::*;

use super::data::HudData;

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

/// The game's own numbers, the most wanted first.
pub(super) fn numbers(data: &HudData) -> Vec<Number> {
    let round = &data.round;
    let mut numbers = Vec::new();

    if let Some(score) = round.total_score()
        && round.hud.shows(PanelItem::Score)
    {
        numbers.push(Number::new(say!("score"), score));
        if let Some(mut best) = data.best() {
            if round.counts {
                best = best.max(score);
            }
            numbers.push(Number::new(say!("best"), best));
        }
    }

    if let Some(snake) = data.round.lone_snake() {
        numbers.push(Number::new(say!("length"), snake.length));
        for (label, value) in &snake.gauges {
            let label = data.registry.label(label);
            numbers.push(Number::new(label, value));
        }
    }

    if round.hud.ranks_by_score()
        && let sides = round.sides()
        && sides.len() < round.snakes.len()
    {
        let totals: Vec<_> = sides
            .iter()
            .map(|&seat| round.side_score(seat).to_string())
            .collect();
        numbers.push(Number::new(say!("teams"), totals.join("-")));
    }

    let rate = 1.0 / round.tempo.step().as_secs_f64();
    let speed = say!("moves-a-second", rate = format!("{rate:.1}"));
    numbers.push(Number::new(say!("speed"), speed));
    numbers
}
