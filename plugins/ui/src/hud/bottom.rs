//! The line under the board: a hint or the status, and the numbers if there is no panel.

use ecsnake_core::prelude::*;
use ecsnake_terminal::{Style, width};

use super::data::HudData;
use super::numbers::numbers;
use super::row::without_reserved;
use super::seats::{cause, length_and_gauges, missed_answer};
use crate::board::layout::Layout;
use crate::shown::round::ShownSnake;
use crate::widgets::paint::Painter;

const GAP: &str = "  ";

pub(crate) fn draw_bottom(data: &HudData, paint: &mut Painter, layout: &Layout, message: &str) {
    let message = without_reserved(paint.skin, message);
    let mut area = layout.bottom;
    paint.fill(area, Style::PLAIN);

    if layout.panel.is_none() {
        let parts = folded_panel(data);
        if area.height > 1 || message.is_empty() {
            let folded = without_reserved(paint.skin, &as_many_as_fit(&parts, area.width));
            paint.centre(area.take_top(1), &folded, Style::PLAIN);
        } else {
            let room = area.width - width(&message) - width(GAP);
            let folded = without_reserved(paint.skin, &as_many_as_fit(&parts, room));
            paint.left(area.take_left(width(&folded)), &folded, Style::PLAIN);
        }
    }
    paint.hints(area, &message, paint.accent());
}

fn as_many_as_fit(parts: &[String], columns: i32) -> String {
    let mut lines = (1..=parts.len()).map(|count| parts[..count].join(GAP));
    lines
        .rfind(|line| width(line) <= columns)
        .unwrap_or_default()
}

/// What the panel would say, with what matters most first.
fn folded_panel(data: &HudData) -> Vec<String> {
    let registry = &data.registry;

    let mut parts = Vec::new();
    match data.round.lone_snake() {
        Some(snake) => parts.extend(missed_answer(snake)),
        None => {
            let round = &data.round;
            for snake in round.in_order_of_rank() {
                let was_in_last_move = snake.death.is_none_or(|death| death.tick == round.tick);
                if was_in_last_move || round.has_ended || round.revives_snakes {
                    parts.push(folded_seat(data, snake));
                }
            }
        }
    }
    for number in numbers(data) {
        parts.push(format!("{} {}", number.label, number.value));
    }

    // A plugin's countdown comes second, so that it shows if there is no room for all.
    let hud = data.round.hud.lines();
    let of_plugins = hud.map(|(label, value)| format!("{} {value}", registry.label(label)));
    parts.splice(1..1, of_plugins);
    parts
}

/// More than two snakes go by their numbers, since their names would not fit.
fn folded_seat(data: &HudData, snake: &ShownSnake) -> String {
    let mut state = match snake.death {
        _ if data.round.hud.ranks_by_score() => snake.score.to_string(),
        Some(death) => cause(data, death),
        None => length_and_gauges(snake),
    };
    if let Some(miss) = missed_answer(snake) {
        state = format!("{state} ({miss})");
    }

    let name = match data.round.snakes.len() {
        2 => data.round.name_of(snake.seat),
        _ => (snake.seat.index() + 1).to_string(),
    };
    say!("name-and-state", name, state)
}
