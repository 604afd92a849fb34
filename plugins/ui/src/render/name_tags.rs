//! Among rivals, a name stands by each head until it moves: at the start, and on coming back.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, fit, width};

use crate::board::cells::draw_changed_cells;
use crate::board::figure::colours_of;
use crate::board::layout::{Layout, Scale};
use crate::shown::round::{ShownRound, ShownSnake};
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;

const MOST_COLUMNS: i32 = 12;

/// The cells that names stand on.
#[derive(Resource, Default)]
pub(super) struct UnderNameTags(Vec<Position>);

/// Before anything else is drawn, since a gliding snake may reach into those cells.
pub(super) fn erase_name_tags(
    mut covered: ResMut<UnderNameTags>,
    round: Res<ShownRound>,
    skin: Res<Skin>,
    mut canvas: ResMut<Canvas>,
) {
    if covered.0.is_empty() {
        return;
    }
    let mut cells = std::mem::take(&mut covered.0);
    cells.retain(|&cell| round.spec.size.contains(cell));

    if let Some(layout) = &round.layout {
        Painter::new(&mut canvas, *skin).in_skin(round.skin, |paint| {
            draw_changed_cells(&round.figures, paint, layout, round.spec.size, &cells);
        });
    }
}

pub(super) fn draw_name_tags(
    mut covered: ResMut<UnderNameTags>,
    round: Res<ShownRound>,
    skin: Res<Skin>,
    mut canvas: ResMut<Canvas>,
) {
    // Scripts read the ASCII board, and would take a name's letters for snakes.
    let fits_names = |layout: &Layout| layout.scale != Scale::Half && !skin.ascii;
    let Some(layout) = round.layout.filter(fits_names) else {
        return;
    };
    if round.snakes.len() == 1 || round.has_ended {
        return;
    }

    Painter::new(&mut canvas, *skin).in_skin(round.skin, |paint| {
        for snake in round
            .snakes
            .iter()
            .filter(|snake| snake.is_alive() && !snake.has_moved)
        {
            let name = fit(&round.name_of(snake.seat), MOST_COLUMNS);
            let count = (width(&name) as u32).div_ceil(layout.scale.columns() as u32);
            let Some(cells) = room_by(snake, count as i32, &round, &covered.0) else {
                continue;
            };

            let color = paint.skin.palette.head(colours_of(&round.spec, snake.seat));
            let place = layout.place(cells[0]);
            paint.print(place.x, place.y, &name, paint.skin.badge(color));
            covered.0.extend(cells);
        }
    });
}

/// A row of empty cells above the head, or else below it, so that a name hides nothing.
fn room_by(
    snake: &ShownSnake,
    count: i32,
    round: &ShownRound,
    taken: &[Position],
) -> Option<Vec<Position>> {
    let size = round.spec.size;
    let first = (snake.head.x - count / 2).min(size.width() - count).max(0);
    let is_free = |cell: &Position| {
        size.contains(*cell) && round.figures.get(*cell).is_none() && !taken.contains(cell)
    };

    let row = |y| Vec::from_iter((first..first + count).map(|x| Position::new(x, y)));
    let mut rows = [snake.head.y - 1, snake.head.y + 1].into_iter().map(row);
    rows.find(|cells| !cells.is_empty() && cells.iter().all(is_free))
}
