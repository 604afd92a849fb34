//! Draws the board's cells, at any scale.

use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use super::layout::{Layout, Scale};
use super::{crashes, snakes};
use crate::paint::{Border, Painter};
use crate::skin::{Skin, Sprite};

/// What shows in a cell.
#[derive(Clone, Copy)]
struct Piece {
    sprite: Sprite,
    shape: Shape,
}

/// What half blocks must tell apart by more than colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Wall,
    Body,
    Head,
    Food,
    Other,
}

pub(super) fn draw_all(world: &World, paint: &mut Painter, layout: &Layout) {
    let board = world.resource::<Board>();
    let size = board.size();
    if layout.scale != Scale::Half {
        let border = if board.wraps() { Border::Dashed } else { Border::Solid };
        let style = paint.skin.role(Role::Wall);
        paint.frame(layout.board, border, style);
        if layout.scale == Scale::Wide && paint.skin.ascii {
            paint.frame(layout.board.inset(1, 0), border, style);
        }
    }
    for y in -1..=size.height() {
        (-1..=size.width()).for_each(|x| draw_cell(world, paint, layout, Position::new(x, y)));
    }
}

pub(super) fn draw_cell(world: &World, paint: &mut Painter, layout: &Layout, cell: Position) {
    let ((x, y), skin) = (layout.place(cell), paint.skin);
    if layout.scale == Scale::Half {
        let upper = Position::new(cell.x, cell.y - (cell.y + 1) % 2);
        let halves = [upper, upper.offset(Direction::Down)].map(|cell| piece(world, skin, cell));
        let colours = halves.map(|half| {
            half.map(|it| if skin.colour { it.sprite.style.fg } else { Color::Default })
        });
        let mark = skin.by_shape.then(|| half_mark(halves)).flatten();
        let (glyph, style) = mark.unwrap_or_else(|| half_block(colours));
        return paint.put(x, y, glyph, style);
    }
    // The frame stands for the border's cells, unless a snake died on one.
    if !world.resource::<Board>().size().contains(cell) && !is_crash(world, cell) {
        return;
    }
    let sprite =
        piece(world, skin, cell).map_or(Sprite::new([' '; 2], Style::PLAIN), |piece| piece.sprite);
    if layout.scale == Scale::Narrow {
        paint.put(x, y, sprite.narrow, sprite.style);
    } else if layout.board.contains(x, y) && layout.board.contains(x + 1, y) {
        paint.sprite(x, y, sprite);
    } else {
        paint.put(x.max(layout.board.x), y, skin.crash().narrow, sprite.style);
    }
}

/// One character that shows an upper and a lower cell in their colours.
pub(crate) fn half_block(halves: [Option<Color>; 2]) -> (char, Style) {
    match halves {
        [None, None] => (' ', Style::PLAIN),
        [Some(upper), None] => ('▀', Style::fg(upper)),
        [None, Some(lower)] => ('▄', Style::fg(lower)),
        [Some(upper), Some(lower)] if upper == lower => ('█', Style::fg(upper)),
        [Some(upper), Some(lower)] => ('▀', Style { bg: lower, ..Style::fg(upper) }),
    }
}

/// Where shapes must tell things apart, these stand for the upper and the lower half of a cell.
const HEAD_MARKS: [char; 2] = ['▲', '▼'];
pub(super) const FOOD_MARKS: [char; 2] = ['°', 'o'];
pub(super) const ITEM_MARKS: [char; 2] = ['"', ','];

/// A head or an item as a mark, reversed if the other half is taken, and a wall as dots.
fn half_mark(halves: [Option<Piece>; 2]) -> Option<(char, Style)> {
    let marks = [(Shape::Head, HEAD_MARKS), (Shape::Food, FOOD_MARKS), (Shape::Other, ITEM_MARKS)];
    let mark = marks.into_iter().find_map(|(shape, glyphs)| {
        let half = halves.iter().position(|half| half.is_some_and(|piece| piece.shape == shape))?;
        let style = Style::fg(halves[half]?.sprite.style.fg).bold();
        Some((glyphs[half], Style { reverse: halves[1 - half].is_some(), ..style }))
    });
    mark.or_else(|| {
        let dots = match halves.map(|half| half.map(|piece| piece.shape)) {
            [Some(Shape::Wall), Some(Shape::Wall)] => '⣿',
            [Some(Shape::Wall), None] => '⠛',
            [None, Some(Shape::Wall)] => '⣤',
            _ => return None,
        };
        Some((dots, halves[0].or(halves[1])?.sprite.style))
    })
}

fn is_crash(world: &World, cell: Position) -> bool {
    crashes(world).any(|crash| crash == cell)
}

fn piece(world: &World, skin: Skin, cell: Position) -> Option<Piece> {
    let (board, registry) = (world.resource::<Board>(), world.resource::<Registry>());
    if is_crash(world, cell) {
        return Some(Piece { sprite: skin.crash(), shape: Shape::Head });
    }
    let (usual_look, shape) = match board.tile(cell) {
        Tile::Snake(seat) => {
            let (snake, _) = snakes(world).nth(seat.index())?;
            let alone = world.resource::<Round>().snakes().len() == 1;
            return Some(match snake.head() == cell {
                true => Piece {
                    sprite: skin.head(seat.index(), snake.heading(), alone),
                    shape: Shape::Head,
                },
                false => Piece { sprite: skin.body(seat.index()), shape: Shape::Body },
            });
        }
        // An edge that wraps is dotted.
        Tile::Empty if !board.size().contains(cell) && (cell.x + cell.y) % 2 == 0 => {
            ("wall", Shape::Wall)
        }
        Tile::Empty => return None,
        Tile::Wall if cell.y > board.size().height() => return None,
        Tile::Wall => ("wall", Shape::Wall),
        Tile::Food => ("food", Shape::Food),
        Tile::Portal => ("portal", Shape::Other),
        _ => ("", Shape::Other),
    };
    let entity = board.entity(cell);
    let look =
        entity.and_then(|entity| world.get::<LookId>(entity)).map_or(usual_look, |own| own.0);
    let sprite =
        registry.look(look).map_or(Sprite::new(['?'; 2], skin.faint()), |look| skin.look(look));
    let label = entity.and_then(|entity| world.get::<Label>(entity));
    let label = label
        .map(|label| label.0)
        .filter(|&label| ecsnake_terminal::width(label.encode_utf8(&mut [0; 4])) == 1);
    Some(Piece { sprite: label.map_or(sprite, |label| sprite.labelled(label)), shape })
}
