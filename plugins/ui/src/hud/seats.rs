//! The part of the panel that lists the snakes, and says how each is doing.

use ecsnake_core::host::Kind;
use ecsnake_core::prelude::Direction::{Left, Right};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::data::HudData;
use super::row::Row;
use crate::board::figure::{Figure, Segment, colours_of, team_letter};
use crate::shown::round::{ShownRound, ShownSnake};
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
pub(super) fn seat_rows(data: &HudData, paint: &Painter, room: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for detail in [Detail::Full, Detail::Short, Detail::OneRow] {
        rows = data
            .round
            .in_order_of_rank()
            .into_iter()
            .flat_map(|snake| rows_of_seat(data, paint, snake, detail))
            .collect();
        if rows.len() <= room {
            break;
        }
    }
    rows
}

fn rows_of_seat(data: &HudData, paint: &Painter, snake: &ShownSnake, detail: Detail) -> Vec<Row> {
    let registry = &data.registry;
    let mut rows = vec![main_row(data, paint, snake, detail)];

    if detail == Detail::Full && snake.is_alive() {
        for (label, value) in &snake.gauges {
            let label = format!("   {}", registry.label(label));
            rows.push(Row::new(label, paint.faint()).value(value, Style::PLAIN));
        }
    }
    if detail == Detail::Full {
        rows.extend(answer_row(paint, snake));
    }

    match (snake.death, detail) {
        // One that comes back is not out, and rows that came and went would shake the list.
        _ if data.round.revives_snakes => {}
        (Some(death), Detail::Full) => rows.extend(death_rows(data, paint, death)),
        (Some(death), Detail::Short) => {
            rows.push(Row::blank().value(cause(data, death), paint.faint()));
        }
        _ => {}
    }
    rows
}

fn main_row(data: &HudData, paint: &Painter, snake: &ShownSnake, detail: Detail) -> Row {
    let seat = snake.seat;
    let skin = data.round.skin;
    let mut number = (seat.index() + 1).to_string();
    // Where colour may not tell the teams apart, a letter does.
    if skin.by_shape
        && let Some(team) = data.round.spec.team_of(seat)
    {
        number.push(team_letter(team));
    }
    if detail != Detail::Full
        && let Some(miss) = missed_answer(snake)
    {
        return Row::new(format!("{number} {miss}"), paint.role(Role::Danger))
            .sample(sample(&data.round, seat), skin);
    }

    let name = match &snake.name {
        Some(name) => format!("{number} {name}"),
        None => say!("player", number),
    };
    let value = match detail {
        _ if data.round.hud.ranks_by_score() => snake.score.to_string(),
        _ if !snake.is_alive() => say!("out"),
        Detail::Full => snake.length.to_string(),
        Detail::Short | Detail::OneRow => length_and_gauges(snake),
    };

    let mut style = if snake.is_alive() {
        Style::PLAIN
    } else {
        paint.faint()
    };
    let value_style = style.bold();
    if data.round.local_seats.seats() == [seat] {
        style = style.reversed();
    }
    Row::new(name, style)
        .value(value, value_style)
        .sample(sample(&data.round, seat), skin)
}

/// A piece of the seat's body. Its bulge makes it a whole block of the colour.
fn sample(round: &ShownRound, seat: Seat) -> Figure {
    let part = SnakePart::Body {
        ahead: Right,
        behind: Left,
    };
    let segment = Segment {
        colours: colours_of(&round.spec, seat),
        has_bulge: true,
        has_rivals: true,
        ..Segment::new(seat.index(), part, 0)
    };
    Figure::of_segment(segment, round.skin)
}

/// Such as `12/87`.
pub(super) fn length_and_gauges(snake: &ShownSnake) -> String {
    let mut text = snake.length.to_string();
    for (_, value) in &snake.gauges {
        text += &format!("/{value}");
    }
    text
}

/// What went wrong with the answer for its last move, if it is a bot at an address.
pub(super) fn missed_answer(snake: &ShownSnake) -> Option<String> {
    Some(snake.last_answer.as_ref()?.miss?.describe())
}

/// A bot that answers keeps this row even while it is blank, so that the panel does not jump.
pub(super) fn answer_row(paint: &Painter, snake: &ShownSnake) -> Option<Row> {
    snake.last_answer.as_ref()?;
    let miss = missed_answer(snake).unwrap_or_default();
    Some(Row::blank().value(miss, paint.role(Role::Danger)))
}

/// On two rows if another snake had a part in it, so that there is room for its name.
pub(super) fn death_rows(data: &HudData, paint: &Painter, death: Death) -> Vec<Row> {
    let mut lines = match other_snake(death) {
        Some(killer) if killer.head_to_head => {
            vec![say!("out-head-on-with"), data.round.name_of(killer.seat)]
        }
        Some(killer) => vec![say!("out-ran-into"), data.round.name_of(killer.seat)],
        None => vec![cause(data, death)],
    };

    // The authors of bots need the turn, to look its position up.
    let mode = data.registry.entry(Kind::Mode, &data.round.spec.mode);
    if mode.is_ok_and(|mode| mode.is_for_bot_authors) {
        lines.push(say!("out-on-turn", turn = death.tick));
    }

    let row = |text| Row::blank().value(text, paint.faint());
    lines.into_iter().map(row).collect()
}

/// Such as `hit Ada`.
pub(super) fn cause(data: &HudData, death: Death) -> String {
    if let Some(killer) = other_snake(death) {
        return say!("out-by-rival", name = data.round.name_of(killer.seat));
    }
    match death.cause {
        Cause::Wall => say!("out-by-wall"),
        Cause::OwnBody => say!("out-by-own-body"),
        Cause::Snake => say!("out-by-snake"),
        cause => data
            .registry
            .phrase(&format!("cause-{cause}"), &cause.to_string()),
    }
}

fn other_snake(death: Death) -> Option<Killer> {
    match death.cause {
        Cause::Wall | Cause::OwnBody => None,
        _ => death.killer,
    }
}
