//! What there is to draw in a cell, whatever the scale.

use ecsnake_core::host::BuiltInLook;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use crate::theme::skin::Skin;

/// One place on the screen, ready to draw.
pub(super) type Character = (char, Style);

/// The columns of the largest cell.
pub(super) const MOST_COLUMNS: usize = 6;
/// A band is this many segments long. Bands keep still as the snake moves, so they cost nothing.
const BAND_LENGTH: i64 = 3;
/// What the player's own snake wears among others.
pub(crate) const OWN_MARK: char = '◆';
const CRASH_COLOR: Color = Color::Palette(9);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub shape: Shape,
    pub color: Color,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Wall,
    Fog,
    Crash,
    Piece(Piece),
    Segment(Segment),
    /// Of a dead snake that has left the board.
    Remains(Segment),
    Ghost(SnakePart),
    Arrow(Compass),
    Text([char; 2]),
    /// This cell's share of a caption, filled up with spaces.
    Caption([char; MOST_COLUMNS]),
}

/// Something that is drawn by its [`Look`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub kind: PieceKind,
    pub glyphs: [char; 2],
    pub label: Option<char>,
    pub sprite: Option<&'static str>,
    pub large_sprite: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum PieceKind {
    Food,
    Decoration,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub seat: usize,
    /// Which of the palette's snakes it is coloured as: its team's, or else its seat's.
    pub colours: usize,
    pub part: SnakePart,
    /// The move on which the head was here.
    pub laid_on_move: i64,
    pub has_bulge: bool,
    pub is_dead: bool,
    /// A head among others wears its seat's number.
    pub has_rivals: bool,
    /// Whether it is, among others, the snake of someone at this keyboard.
    pub is_own: bool,
}

impl Figure {
    pub fn of_look(look: &Look, label: Option<char>, skin: Skin) -> Self {
        let color = match (look.built_in(), label) {
            (Some(BuiltInLook::Portal), Some(mark)) => skin.palette.portal(mark),
            _ => skin.palette.role(look.role()),
        };

        let is_bare_wall = look.built_in() == Some(BuiltInLook::Wall) && label.is_none();
        let shape = if is_bare_wall && !skin.ascii {
            Shape::Wall
        } else {
            Shape::Piece(Piece::of_look(look, label, skin))
        };
        Self { shape, color }
    }

    pub fn of_segment(segment: Segment, skin: Skin) -> Self {
        Self {
            shape: Shape::Segment(segment),
            color: segment.color(skin),
        }
    }

    /// The part of a snake that it shows, if it shows one.
    pub fn segment(self) -> Option<Segment> {
        match self.shape {
            Shape::Segment(segment) => Some(segment),
            _ => None,
        }
    }

    pub(super) fn crash() -> Self {
        Self {
            shape: Shape::Crash,
            color: CRASH_COLOR,
        }
    }

    pub(super) fn in_role(shape: Shape, role: Role, skin: Skin) -> Self {
        Self {
            shape,
            color: skin.palette.role(role),
        }
    }
}

/// Which of the palette's snakes a seat is coloured as.
pub(crate) fn colours_of(spec: &RoundSpec, seat: Seat) -> usize {
    spec.team_of(seat)
        .map_or(seat.index(), |team| usize::from(team) % Seat::COUNT)
}

pub(crate) fn team_letter(team: u8) -> char {
    char::from(b'A' + team % 26)
}

impl Piece {
    fn of_look(look: &Look, label: Option<char>, skin: Skin) -> Self {
        let kind = if look.built_in() == Some(BuiltInLook::Food) {
            PieceKind::Food
        } else if look.role() == Role::Scenery {
            PieceKind::Decoration
        } else {
            PieceKind::Other
        };

        let mut glyphs = skin.pick(look.unicode(), look.ascii()).chars();
        let first = glyphs.next().unwrap_or(' ');
        let second = glyphs.next().unwrap_or(' ');
        Self {
            kind,
            glyphs: [first, second],
            label,
            sprite: look.sprite_drawing(),
            large_sprite: look.large_sprite_drawing(),
        }
    }

    /// The one glyph that stands for both.
    pub(super) fn mark(&self) -> char {
        match self.glyphs {
            [' ', second] => second,
            [first, _] => first,
        }
    }

    pub(super) fn glyphs_with_label(&self) -> [char; 2] {
        match self.label {
            Some(label) => [self.mark(), label],
            None => self.glyphs,
        }
    }
}

impl Segment {
    /// A part of a lone, living snake, which its head laid down on this move.
    pub fn new(seat: usize, part: SnakePart, laid_on_move: i64) -> Self {
        Self {
            seat,
            colours: seat,
            part,
            laid_on_move,
            has_bulge: false,
            is_dead: false,
            has_rivals: false,
            is_own: false,
        }
    }

    fn color(&self, skin: Skin) -> Color {
        let palette = skin.palette;
        let has_bands = !skin.solid && !skin.ascii;

        let pattern = if self.has_rivals { None } else { skin.pattern };
        match pattern {
            Some(pattern) if self.is_head() => pattern.head(),
            Some(pattern) => pattern.body(self.laid_on_move),
            // A dead snake is a shade darker all over.
            None if self.is_dead => palette.body(self.colours, !self.is_head()),
            // In ASCII a head needs no colour of its own to stand out.
            None if self.is_head() && !skin.ascii => palette.head(self.colours),
            None => palette.body(self.colours, has_bands && self.is_in_dark_band()),
        }
    }

    pub(super) fn is_in_dark_band(&self) -> bool {
        self.laid_on_move.div_euclid(BAND_LENGTH) % 2 != 0
    }

    pub(super) fn is_head(&self) -> bool {
        matches!(self.part, SnakePart::Head { .. })
    }

    /// Its seat's number, counting from 1.
    pub(super) fn number(&self) -> char {
        char::from(b'1' + self.seat as u8)
    }

    /// What its body is made of where there are only letters.
    pub(super) fn letter(&self) -> char {
        const LETTERS: [char; Seat::COUNT] = ['o', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
        LETTERS[self.seat]
    }
}
