//! Small pictures for the menus: a level's map, and a theme's colours.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;

use super::title::draw_snake;
use crate::paint::{Border, Painter, Rect};
use crate::round::half_block;

/// The board in half blocks, shrunk if it must be.
pub(super) fn draw_board(paint: &mut Painter, area: Rect, spec: &RoundSpec) {
    let (room, skin) = (area.inset(1, 1), paint.skin);
    if room.width < 8 || room.height < 4 {
        return;
    }
    let fit = |cells: i32, room: i32| (cells + room - 1) / room;
    let shrink = fit(spec.size.width(), room.width).max(fit(spec.size.height(), 2 * room.height));
    let (columns, rows) = (fit(spec.size.width(), shrink), fit(spec.size.height(), 2 * shrink));
    let frame = Rect { y: area.y, ..area.centred(columns + 2, rows + 2) };
    paint.frame(frame, if spec.wrap { Border::Dashed } else { Border::Solid }, skin.faint());

    let mut pixels = vec![[None; 2]; (columns * rows) as usize];
    let mut plot = |cell: Position, color| {
        let (x, y) = (cell.x / shrink, cell.y / shrink);
        pixels[(y / 2 * columns + x) as usize][y as usize % 2] = Some(color);
    };
    let mut start = Position::new(spec.size.width() / 2, spec.size.height() / 2);
    if let Some(level) = spec.level.as_ref().filter(|level| level.size() == spec.size) {
        level.walls().for_each(|cell| plot(cell, skin.palette.role(Role::Wall)));
        level
            .portals()
            .flat_map(|(_, one, other)| [one, other])
            .for_each(|cell| plot(cell, skin.palette.role(Role::Portal)));
        start = level.start();
    }
    if spec.players.len() == 1 {
        plot(start, skin.palette.body(0));
    }
    for (index, halves) in (0..).zip(pixels) {
        let (glyph, mut style) = half_block(halves);
        let glyph = match halves {
            [Some(_), Some(_)] if skin.ascii || !skin.colour => {
                style.bg = ecsnake_terminal::Color::Default;
                skin.pick('█', '#')
            }
            [Some(_), None] => skin.pick(glyph, '"'),
            [None, Some(_)] => skin.pick(glyph, '.'),
            _ => glyph,
        };
        paint.put(frame.x + 1 + index % columns, frame.y + 1 + index / columns, glyph, style);
    }
}

/// Two snakes and every registered look, as the current theme draws them.
pub(super) fn draw_theme(world: &World, paint: &mut Painter, area: Rect) {
    let (registry, skin) = (world.resource::<Registry>(), paint.skin);
    let looks: Vec<_> =
        registry.entries(Kind::Look).filter_map(|entry| registry.look(&entry.id)).collect();
    let frame = Rect { y: area.y, ..area.centred(30, looks.len() as i32 + 7) };
    if frame.width < 24 || frame.height < 6 {
        return;
    }
    paint.frame(frame, Border::Solid, skin.role(Role::Wall));
    let mut inside = frame.inset(3, 1);
    inside.take_top(1);
    draw_snake(paint, inside.take_top(1), 6, 7);
    let rival = inside.take_top(2);
    paint.sprite(rival.x + 8, rival.y, skin.head(1, Direction::Left, false));
    (5..9).for_each(|cell| paint.sprite(rival.x + 2 * cell, rival.y, skin.body(1)));
    for look in looks {
        let (mut row, sprite) = (inside.take_top(1), skin.look(look));
        paint.left(row.take_left(3), &sprite.text(), sprite.style);
        paint.left(row, look.title(), skin.faint());
    }
}
