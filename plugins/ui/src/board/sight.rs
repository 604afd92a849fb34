//! What the player sees in a cell: what is on the board, through the overlay.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{BuiltInLook, Registry, snakes};
use ecsnake_core::prelude::*;
use ecsnake_terminal::width;

use super::figure::{Figure, MOST_COLUMNS, Segment, Shape, colours_of};
use super::layout::Scale;
use super::trail::Trail;
use crate::theme::skin::Skin;

/// The round on the screen, as one frame sees it.
pub(crate) struct Sight<'a> {
    world: &'a World,
    board: &'a Board,
    overlay: &'a Overlay,
    trail: &'a Trail,
    skin: Skin,
    crashes: Vec<Position>,
}

impl<'a> Sight<'a> {
    pub fn new(world: &'a World, trail: &'a Trail, skin: Skin) -> Self {
        Self {
            world,
            board: world.resource(),
            overlay: world.resource(),
            trail,
            skin,
            crashes: crashes(world.resource(), snakes(world).map(|(snake, _)| snake)),
        }
    }

    pub fn figure(&self, cell: Position, scale: Scale) -> Option<Figure> {
        let real = self.unpainted(cell);
        if self.crashes.contains(&cell) && !is_dead_head(real) {
            return Some(Figure::crash());
        }
        if !self.board.size().contains(cell) {
            return real;
        }
        if let Some(caption) = self.caption(cell, scale) {
            return Some(caption);
        }

        let is_empty = real.is_none();
        let mut seen = real;
        for paint in self.overlay.paints(cell) {
            match paint {
                Paint::Hidden => {
                    return Some(Figure::in_role(Shape::Fog, Role::Scenery, self.skin));
                }
                Paint::Look(id) => seen = Some(self.with_look(id, None)),
                Paint::Under(id) if is_empty => seen = Some(self.with_look(id, None)),
                Paint::Ghost(seat, part) if is_empty => seen = Some(self.ghost(seat, part)),
                Paint::Dead(seat, part) if is_empty => seen = Some(self.remains(seat, part)),
                Paint::Arrow(way, role) => {
                    seen = Some(Figure::in_role(Shape::Arrow(way), role, self.skin));
                }
                Paint::Text(text, role) if is_empty && scale.fits_text() => {
                    let shape = Shape::Text(text.map(one_column));
                    seen = Some(Figure::in_role(shape, role, self.skin));
                }
                Paint::Tint(role) => {
                    seen = seen.map(|figure| Figure::in_role(figure.shape, role, self.skin));
                }
                Paint::Bulge => seen = seen.map(with_bulge),
                _ => {}
            }
        }
        seen
    }

    fn unpainted(&self, cell: Position) -> Option<Figure> {
        let size = self.board.size();
        // At half a row a cell, the edges are drawn as cells. One that wraps is dotted.
        let is_dot_of_edge = !size.contains(cell) && (cell.x + cell.y) % 2 == 0;

        let usual_look = match self.board.tile(cell) {
            Tile::Snake(seat) => return self.segment(seat, cell),
            Tile::Empty if is_dot_of_edge => Some(BuiltInLook::Wall),
            Tile::Empty => return None,
            Tile::Wall => Some(BuiltInLook::Wall),
            Tile::Food => Some(BuiltInLook::Food),
            Tile::Portal => Some(BuiltInLook::Portal),
            _ => None,
        };

        let entity = self.board.entity(cell);
        let own_look = entity.and_then(|entity| self.world.get::<LookId>(entity));
        let label = entity.and_then(|entity| self.world.get::<Label>(entity));
        let label = label
            .map(|label| label.0)
            .filter(|&label| is_one_column(label));

        Some(match (own_look, usual_look) {
            (Some(LookId(id)), _) => self.with_look(id, label),
            (None, Some(look)) => self.with_look(look.id(), label),
            (None, None) => self.unknown(label),
        })
    }

    fn segment(&self, seat: Seat, cell: Position) -> Option<Figure> {
        let seats = self.world.resource::<Round>().snakes();
        let snake = self.world.get::<Snake>(*seats.get(seat.index())?)?;

        let index = self.trail.index_in(snake, self.board.size(), cell);
        let part = SnakePart::of(snake, self.board, index);
        let laid_on_move = snake.moves() as i64 - index as i64;
        let has_rivals = seats.len() > 1;
        let segment = Segment {
            colours: self.colours_of(seat),
            is_dead: !snake.is_alive(),
            has_rivals,
            is_own: has_rivals && self.world.resource::<LocalSeats>().contains(seat),
            ..Segment::new(seat.index(), part, laid_on_move)
        };
        Some(Figure::of_segment(segment, self.skin))
    }

    fn colours_of(&self, seat: Seat) -> usize {
        colours_of(self.world.resource::<Round>().spec(), seat)
    }

    fn remains(&self, seat: Seat, part: SnakePart) -> Figure {
        let segment = Segment {
            colours: self.colours_of(seat),
            is_dead: true,
            has_rivals: true,
            ..Segment::new(seat.index(), part, 0)
        };
        Figure {
            shape: Shape::Remains(segment),
            ..Figure::of_segment(segment, self.skin)
        }
    }

    fn ghost(&self, seat: Seat, part: SnakePart) -> Figure {
        Figure {
            shape: Shape::Ghost(part),
            color: self.skin.palette.body(seat.index(), false),
        }
    }

    fn caption(&self, cell: Position, scale: Scale) -> Option<Figure> {
        if !scale.fits_text() {
            return None;
        }
        let caption = self.overlay.caption_at(cell, self.board)?;

        let mut text = [' '; MOST_COLUMNS];
        let share = caption.text_in(cell, scale.columns() as usize);
        for (place, character) in text.iter_mut().zip(share) {
            *place = one_column(character);
        }
        Some(Figure::in_role(
            Shape::Caption(text),
            caption.role(),
            self.skin,
        ))
    }

    fn with_look(&self, id: &str, label: Option<char>) -> Figure {
        match self.world.resource::<Registry>().look(id) {
            Some(look) => Figure::of_look(look, label, self.skin),
            None => self.unknown(label),
        }
    }

    /// A new look is drawn as question marks.
    fn unknown(&self, label: Option<char>) -> Figure {
        Figure::of_look(&Look::new("", "", Role::Scenery), label, self.skin)
    }
}

/// A snake that a rule kills dies where its head is, and its face says so.
fn is_dead_head(figure: Option<Figure>) -> bool {
    let segment = figure.and_then(Figure::segment);
    segment.is_some_and(|segment| segment.is_dead && segment.is_head())
}

fn with_bulge(mut figure: Figure) -> Figure {
    if let Shape::Segment(segment) = &mut figure.shape {
        segment.has_bulge = matches!(segment.part, SnakePart::Body { .. });
    }
    figure
}

fn is_one_column(glyph: char) -> bool {
    width(glyph.encode_utf8(&mut [0; 4])) == 1
}

fn one_column(glyph: char) -> char {
    if is_one_column(glyph) { glyph } else { '?' }
}

/// Where snakes died on the tick that ended the round.
fn crashes<'a>(round: &Round, snakes: impl Iterator<Item = &'a Snake>) -> Vec<Position> {
    if round.outcome().is_none() {
        return Vec::new();
    }

    snakes
        .filter_map(Snake::death)
        .filter(|death| death.tick == round.tick())
        .map(|death| death.at)
        .collect()
}
