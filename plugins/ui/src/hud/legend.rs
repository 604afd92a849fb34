//! The part of the panel that says what each piece is.

use ecsnake_core::host::{BuiltInLook, Kind, Registry};
use ecsnake_terminal::Color;

use super::data::HudData;
use super::row::SAMPLE_COLUMNS;
use crate::board::cells::draw_figure;
use crate::board::figure::Figure;
use crate::board::layout::Scale;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

/// A sprite's rows, and one to keep it from the next.
const SPRITE_ROWS: i32 = 3;
const FIRST_PORTAL: char = '1';

/// In ASCII, a script would take the sample of food for food.
pub(super) fn looks_to_explain(looks: &[&'static str], skin: Skin) -> Vec<&'static str> {
    let mut ids = looks.to_vec();
    if skin.ascii {
        ids.retain(|&id| id != BuiltInLook::Food.id());
    }
    ids
}

/// Shows the pieces as the board does, or as glyphs if there is no room for their sprites.
pub(super) fn draw_legends(
    data: &HudData,
    paint: &mut Painter,
    mut area: Rect,
    ids: &[&str],
    board_scale: Scale,
) {
    let has_room_for_sprites = area.height >= SPRITE_ROWS * ids.len() as i32 - 1;
    let (scale, rows) = match board_scale {
        Scale::Large | Scale::Medium if has_room_for_sprites => (Scale::Medium, SPRITE_ROWS),
        Scale::Large | Scale::Medium => (Scale::Small, 1),
        scale => (scale, 1),
    };

    for id in ids {
        let row = area.take_top(rows);
        draw_legend(&data.registry, paint, row, id, scale, data.round.skin);
    }
}

/// A look as the board shows it, and its title.
pub(crate) fn draw_legend(
    registry: &Registry,
    paint: &mut Painter,
    mut area: Rect,
    id: &str,
    scale: Scale,
    board_skin: Skin,
) {
    let Some(look) = registry.look(id) else {
        return;
    };
    let is_portal = look.built_in() == Some(BuiltInLook::Portal);
    let figure = Figure::of_look(look, is_portal.then_some(FIRST_PORTAL), board_skin);

    let place = area.take_left(SAMPLE_COLUMNS.max(scale.columns() + 1));
    paint.in_skin(board_skin, |paint| {
        draw_figure(paint, place, figure, scale, Color::Default);
    });

    area.take_top(scale.rows() - 1);
    paint.left(area, &registry.title(Kind::Look, id), paint.faint());
}
