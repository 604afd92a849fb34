//! The side panel.
//!
//! ```text
//! Ada                   who plays: a name, or a list of the seats
//! Classic               the mode or the level
//! +Bonus +Portals       the modifiers
//!
//! Score       120       the numbers
//!
//! ◀▶ Food               the legend
//!
//! Space     pause       the keys
//! ```

use ecsnake_core::host::Kind;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Style, width};

use super::data::HudData;
use super::keys::keys_in_force;
use super::legend::{draw_legends, looks_to_explain};
use super::numbers::numbers;
use super::row::Row;
use super::seats::{answer_row, death_rows, seat_rows};
use crate::board::layout::Scale;
use crate::shown::round::Origin;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

/// With little room, this many keys are left out. The first are those that anyone would guess.
const GUESSABLE_KEYS: usize = 2;
/// The seats may push out all but this many keys, which are the way to the help and the way out.
const VITAL_KEYS: usize = 3;
const MOST_LEADERS: usize = 4;

pub(crate) fn draw_panel(data: &HudData, paint: &mut Painter, mut area: Rect, scale: Scale) {
    paint.fill(area, Style::PLAIN);
    // This lines its text up with the inside of the board.
    area.take_top(1);

    let looks = looks_to_explain(&data.round.looks, paint.skin);
    let legend_rows = if looks.is_empty() { 0 } else { looks.len() + 1 };
    let keys = if paint.skin.is_touch {
        Vec::new()
    } else {
        keys_in_force(data)
    };
    let numbers = number_rows(data, paint);

    // Each part has the rows that the parts which matter more can spare.
    let room = (area.height as usize).saturating_sub(numbers.len());
    let players = player_rows(data, paint, room.saturating_sub(VITAL_KEYS));
    let kept = players.len() + legend_rows + keys.len().saturating_sub(GUESSABLE_KEYS);
    let rules = rule_rows(data, paint, area.width, room.saturating_sub(kept));

    // A lone player's name is the heading. Over a list of seats, the mode is.
    let rows = if data.round.lone_snake().is_some() {
        [players, rules, numbers].concat()
    } else {
        let has_spare_row = rules.len() + players.len() + legend_rows + keys.len() < room;
        let caption = has_spare_row.then(|| Row::blank().value(seats_caption(data), paint.faint()));
        [rules, Vec::from_iter(caption), players, numbers].concat()
    };
    for row in rows {
        row.draw(paint, area.take_top(1));
    }

    let room = area.height as usize;
    let least_keys = keys.len().saturating_sub(GUESSABLE_KEYS);
    let key_count = room
        .saturating_sub(legend_rows)
        .clamp(least_keys, keys.len());
    let key_count = key_count.min(room);
    // The last row lies beside the border, and is used only if it must be.
    if room > legend_rows + key_count {
        area.take_bottom(1);
    }

    let mut key_area = area.take_bottom(key_count as i32);
    for (key, meaning) in &keys[keys.len() - key_count..] {
        let row = Row::new(key, Style::PLAIN).value(meaning, paint.faint());
        row.draw(paint, key_area.take_top(1));
    }

    area.take_bottom(1);
    draw_legends(data, paint, area, &looks, scale);
}

/// What the number beside each snake's name is.
fn seats_caption(data: &HudData) -> String {
    if data.round.hud.ranks_by_score() {
        say!("score")
    } else {
        say!("length")
    }
}

fn player_rows(data: &HudData, paint: &Painter, room: usize) -> Vec<Row> {
    let Some(snake) = data.round.lone_snake() else {
        return seat_rows(data, paint, room);
    };

    let name = snake.name.clone().unwrap_or_else(|| say!("replay"));
    let mut rows = vec![Row::new(name, paint.accent())];
    rows.extend(answer_row(paint, snake));

    // A live round ends in a box that says this.
    if data.round.origin != Origin::Live
        && let Some(death) = snake.death
    {
        rows.extend(death_rows(data, paint, death));
    }
    rows
}

/// The mode or the level, and every modifier if there is room. The help names them all.
fn rule_rows(data: &HudData, paint: &Painter, columns: i32, room: usize) -> Vec<Row> {
    let registry = &data.registry;
    let spec = &data.round.spec;

    let place = match (data.round.hud.heading(), &spec.level) {
        (Some(heading), _) => heading.to_owned(),
        (None, Some(level)) => registry.level_title(level),
        (None, None) => registry.title(Kind::Mode, &spec.mode),
    };
    let modifiers = spec.modifiers.iter();
    let names = modifiers.map(|id| format!("+{}", registry.title(Kind::Modifier, id)));
    let mut lines = vec![place];
    lines.extend(pack(names, columns));

    // A lone snake always has its mode named, and a row of modifiers.
    let is_alone = spec.players.len() == 1;
    let room = if is_alone { room.max(2) } else { room };
    if lines.len() > room {
        lines.truncate(room);
        if let Some(last) = lines.last_mut() {
            last.push_str(" …");
        }
    }

    let mut rows = Vec::new();
    for line in lines {
        let is_heading = rows.is_empty() && data.round.hud.heading().is_some();
        let style = if is_heading {
            Style::PLAIN.bold()
        } else {
            paint.faint()
        };
        rows.push(Row::new(line, style));
    }
    rows
}

/// Lines of whole names, each name on the first line that has room for it.
fn pack(names: impl Iterator<Item = String>, columns: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        let has_room = |line: &&mut String| width(line) + 1 + width(&name) <= columns;
        match lines.iter_mut().find(has_room) {
            Some(line) => *line = format!("{line} {name}"),
            None => lines.push(name),
        }
    }
    lines
}

/// The game's numbers and the plugins', with a blank row before and after.
fn number_rows(data: &HudData, paint: &Painter) -> Vec<Row> {
    let mut rows = vec![Row::blank()];
    for number in numbers(data) {
        rows.push(Row::new(number.label, Style::PLAIN).value(number.value, Style::PLAIN.bold()));
    }

    let hud = &data.round.hud;
    for (label, value) in hud.lines() {
        let style = if hud.is_urgent(label) {
            paint.role(Role::Danger).reversed()
        } else {
            paint.role(Role::Prize)
        };
        let label = data.registry.label(label);
        rows.push(Row::new(label, Style::PLAIN).value(value, style.bold()));
    }

    rows.extend(leader_rows(data, paint));
    rows.push(Row::blank());
    rows
}

fn leader_rows(data: &HudData, paint: &Painter) -> Vec<Row> {
    let mut rows = Vec::new();
    for (name, wins) in data.round.leaders().into_iter().take(MOST_LEADERS) {
        let wins = say!("rounds-won", wins);
        rows.push(Row::new(name, Style::PLAIN).value(wins, paint.role(Role::Prize).bold()));
    }
    rows
}
