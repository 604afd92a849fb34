//! The part of the panel that lists the snakes, and says how each is doing.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, snakes};
use ecsnake_core::prelude::Direction::{Left, Right};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::names::{player_name, seat_name};
use super::row::Row;
use crate::board::figure::{Figure, Segment};
use crate::shown::shown_world;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;

/// How much is said of each snake.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// Its gauges, a missed answer and its death each have rows of their own.
    Full,
    /// Its gauges follow its length, and a missed answer takes the place of its name.
    Short,
    /// The same, with no row for its death.
    OneRow,
}

/// With as much detail as fits in this many rows.
pub(super) fn seat_rows(world: &World, paint: &Painter, room: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for detail in [Detail::Full, Detail::Short, Detail::OneRow] {
        rows = snakes(shown_world(world))
            .flat_map(|(snake, _)| rows_of_seat(world, paint, snake, detail))
            .collect();
        if rows.len() <= room {
            break;
        }
    }
    rows
}

fn rows_of_seat(world: &World, paint: &Painter, snake: &Snake, detail: Detail) -> Vec<Row> {
    let registry = world.resource::<Registry>();
    let mut rows = vec![main_row(world, paint, snake, detail)];

    if detail == Detail::Full && snake.is_alive() {
        for (label, value) in snake.gauges() {
            let label = format!("   {}", registry.label(label));
            rows.push(Row::new(label, paint.faint()).value(value, Style::PLAIN));
        }
    }
    if detail == Detail::Full {
        rows.extend(answer_row(paint, snake));
    }

    match (snake.death(), detail) {
        (Some(death), Detail::Full) => rows.extend(death_rows(registry, paint, death)),
        (Some(death), Detail::Short) => {
            rows.push(Row::blank().value(death_in_short(registry, death), paint.faint()));
        }
        _ => {}
    }
    rows
}

fn main_row(world: &World, paint: &Painter, snake: &Snake, detail: Detail) -> Row {
    let seat = snake.seat();
    let number = seat.index() + 1;
    if detail != Detail::Full
        && let Some(miss) = missed_answer(snake)
    {
        return Row::new(format!("{number} {miss}"), paint.role(Role::Danger))
            .sample(sample(seat, paint.skin));
    }

    let name = match player_name(world, seat.index()) {
        Some(name) => format!("{number} {name}"),
        None => seat_name(world, seat.index()),
    };
    let value = match detail {
        _ if !snake.is_alive() => say!("out"),
        Detail::Full => snake.length().to_string(),
        Detail::Short | Detail::OneRow => length_and_gauges(snake),
    };

    let mut style = if snake.is_alive() {
        Style::PLAIN
    } else {
        paint.faint()
    };
    let value_style = style.bold();
    if is_only_local_seat(shown_world(world), seat) {
        style = style.reversed();
    }
    Row::new(name, style)
        .value(value, value_style)
        .sample(sample(seat, paint.skin))
}

fn is_only_local_seat(shown: &World, seat: Seat) -> bool {
    shown.resource::<LocalSeats>().seats() == [seat]
}

/// A piece of the seat's body. Its bulge makes it a whole block of the colour.
fn sample(seat: Seat, skin: Skin) -> Figure {
    let part = SnakePart::Body {
        ahead: Right,
        behind: Left,
    };
    let segment = Segment {
        has_bulge: true,
        ..Segment::new(seat.index(), part, 0)
    };
    Figure::of_segment(segment, skin)
}

/// Such as `12/87`.
pub(super) fn length_and_gauges(snake: &Snake) -> String {
    let mut text = snake.length().to_string();
    for (_, value) in snake.gauges() {
        text += &format!("/{value}");
    }
    text
}

/// What went wrong with the answer for its last move, if it is a bot at an address.
pub(super) fn missed_answer(snake: &Snake) -> Option<String> {
    Some(snake.last_answer()?.miss?.describe())
}

/// A bot that answers keeps this row even while it is blank, so that the panel does not jump.
pub(super) fn answer_row(paint: &Painter, snake: &Snake) -> Option<Row> {
    snake.last_answer()?;
    let miss = missed_answer(snake).unwrap_or_default();
    Some(Row::blank().value(miss, paint.role(Role::Danger)))
}

pub(super) fn death_rows(registry: &Registry, paint: &Painter, death: Death) -> [Row; 2] {
    let when = say!("out-on-turn", turn = death.tick);
    [when, cause(registry, death)].map(|text| Row::blank().value(text, paint.faint()))
}

/// Such as `41: hit 2`.
pub(super) fn death_in_short(registry: &Registry, death: Death) -> String {
    format!("{}: {}", death.tick, cause(registry, death))
}

fn cause(registry: &Registry, death: Death) -> String {
    match (death.cause, death.killer) {
        (Cause::Wall, _) => say!("out-by-wall"),
        (Cause::OwnBody, _) => say!("out-by-own-body"),
        (_, Some(killer)) if killer.head_to_head => {
            say!("out-by-head", number = killer.seat.index() + 1)
        }
        (_, Some(killer)) => say!("out-by-body", number = killer.seat.index() + 1),
        (Cause::Snake, None) => say!("out-by-snake"),
        (cause, None) => registry.phrase(&format!("cause-{cause}"), &cause.to_string()),
    }
}
