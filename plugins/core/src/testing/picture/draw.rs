//! From a board to its picture.

use bevy_ecs::prelude::*;

use super::{BODIES, HEADS};
use crate::board::pieces::LookId;
use crate::board::{Board, Tile};
use crate::drawing::caption::Caption;
use crate::drawing::overlay::{Overlay, Paint};
use crate::geometry::Position;
use crate::registry::Registry;
use crate::round::Round;
use crate::snake::Snake;

const EMPTY: char = '.';
const HIDDEN: char = '~';
const ARROW: char = '?';
/// For whatever has no look.
const OTHER: char = '+';

/// The board as it is.
pub(crate) fn draw(world: &World) -> String {
    grid(world, glyph_of)
}

/// The board as the player sees it, through the overlay.
pub(crate) fn draw_seen(world: &World) -> String {
    grid(world, painted_glyph_of)
}

fn grid(world: &World, glyph: fn(&World, Position) -> char) -> String {
    let size = world.resource::<Board>().size();
    let row = |y| -> String {
        let cells = (0..size.width()).map(|x| Position::new(x, y));
        cells.map(|cell| glyph(world, cell)).collect()
    };
    let rows: Vec<String> = (0..size.height()).map(row).collect();
    rows.join("\n")
}

fn glyph_of(world: &World, cell: Position) -> char {
    let board = world.resource::<Board>();
    if let Some(entity) = board.entity(cell)
        && let Some(LookId(id)) = world.get(entity)
        && let Some(glyph) = glyph_of_look(world, id)
    {
        return glyph;
    }

    match board.tile(cell) {
        Tile::Snake(seat) => {
            let entity = world.resource::<Round>().snakes()[seat.index()];
            match world.get::<Snake>(entity) {
                Some(snake) if snake.head() == cell => HEADS[snake.heading() as usize],
                _ => BODIES[seat.index()],
            }
        }
        Tile::Empty => EMPTY,
        Tile::Wall => '#',
        Tile::Food => '*',
        Tile::Portal => '%',
        Tile::Scenery | Tile::Item | Tile::Prize => OTHER,
    }
}

fn painted_glyph_of(world: &World, cell: Position) -> char {
    let mut glyph = glyph_of(world, cell);
    let is_empty = glyph == EMPTY;

    let overlay = world.resource::<Overlay>();
    if let Some(caption) = overlay.caption_at(cell, world.resource()) {
        let text = caption.text_in(cell, Caption::CHARACTERS_A_CELL);
        return first_visible(text).unwrap_or(glyph);
    }

    for paint in overlay.paints(cell) {
        glyph = match paint {
            Paint::Hidden => return HIDDEN,
            Paint::Look(id) => glyph_of_look(world, id).unwrap_or(OTHER),
            Paint::Under(id) if is_empty => glyph_of_look(world, id).unwrap_or(OTHER),
            Paint::Text(text, _) if is_empty => first_visible(text).unwrap_or(glyph),
            Paint::Ghost(..) | Paint::Dead(..) if is_empty => OTHER,
            Paint::Arrow(..) => ARROW,
            _ => glyph,
        };
    }
    glyph
}

fn glyph_of_look(world: &World, id: &str) -> Option<char> {
    let look = world.resource::<Registry>().look(id)?;
    first_visible(look.ascii().chars())
}

fn first_visible(text: impl IntoIterator<Item = char>) -> Option<char> {
    text.into_iter().find(|&character| character != ' ')
}
