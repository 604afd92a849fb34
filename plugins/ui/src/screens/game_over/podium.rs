//! The three best of a round that is played for points.

use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::board::figure::{colours_of, team_letter};
use crate::shown::round::ShownRound;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

pub(super) const PLACES: usize = 3;
/// The highest step, a name above it, and a blank row below.
pub(super) const PODIUM_ROWS: i32 = PLACES as i32 + 2;

/// The second stands on the left and the third on the right. Equal scores stand equally high.
pub(super) fn draw_podium(paint: &mut Painter, mut area: Rect, round: &ShownRound) {
    area.take_bottom(1);
    let sides = round.sides();
    let columns = area.width / sides.len().clamp(1, PLACES) as i32;

    for index in [1, 0, 2] {
        let mut column = area.take_left(columns);
        let Some(&seat) = sides.get(index) else {
            continue;
        };
        let score = round.side_score(seat);
        let better = sides
            .iter()
            .filter(|&&other| round.side_score(other) > score)
            .count();

        let color = round.skin.palette.head(colours_of(&round.spec, seat));
        let style = paint.skin.badge(color);
        let step = column.take_bottom((PLACES - better) as i32);
        paint.fill(step, style);
        paint.centre(step, &score.to_string(), style);
        paint.centre(
            column.take_bottom(1),
            &name_on_step(round, seat),
            Style::PLAIN.bold(),
        );
    }
}

fn name_on_step(round: &ShownRound, seat: Seat) -> String {
    match round.spec.team_of(seat) {
        Some(team) => say!("team", letter = team_letter(team)),
        None => round.name_of(seat),
    }
}
