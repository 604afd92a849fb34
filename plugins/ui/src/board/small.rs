//! Figures at two columns a cell.

use ecsnake_core::prelude::Direction::{self, Down, Left, Right, Up};
use ecsnake_core::prelude::{Compass, SnakePart};
use ecsnake_terminal::{Color, Style};

use super::figure::{Character, Figure, OWN_MARK, Segment, Shape};
use crate::theme::skin::Skin;

const DEAD_FACE: [char; 2] = ['×', '×'];

/// With no colour, each rival is a kind of line.
struct Line {
    across: char,
    upright: char,
    /// Top left, top right, bottom left and bottom right.
    corners: [char; 4],
}

const LINES: [Line; 3] = [
    Line {
        across: '═',
        upright: '║',
        corners: ['╔', '╗', '╚', '╝'],
    },
    Line {
        across: '━',
        upright: '┃',
        corners: ['┏', '┓', '┗', '┛'],
    },
    Line {
        across: '─',
        upright: '│',
        corners: ['╭', '╮', '╰', '╯'],
    },
];

/// A figure in two columns, on this background.
pub(super) fn two_columns(figure: Figure, skin: Skin, ground: Color) -> [Character; 2] {
    let color = figure.color;
    let ink = Style::fg(color).on(ground);

    let (glyphs, style) = match figure.shape {
        Shape::Wall if skin.colour => ([' '; 2], skin.block(color)),
        Shape::Wall => (['▒'; 2], ink),
        Shape::Fog => return [fog(color, skin); 2],
        Shape::Crash => {
            let glyphs = skin.pick(['>', '<'], ['X'; 2]);
            (glyphs, Style::fg(color).bold().reversed())
        }
        Shape::Piece(piece) => (piece.glyphs_with_label(), ink),
        Shape::Text(text) => (text, ink.bold()),
        Shape::Caption([first, second, ..]) => ([first, second], ink.bold()),
        Shape::Segment(segment) if skin.ascii => (letters(segment), letter_style(segment, ink)),
        Shape::Segment(segment) => segment_glyphs(segment, color, skin, ink),
        Shape::Remains(segment) if skin.ascii => ([dead_letter(segment); 2], ink),
        Shape::Remains(head) if head.is_head() => (DEAD_FACE, skin.badge(color)),
        Shape::Remains(_) => (['▒'; 2], ink),
        Shape::Arrow(way) => (skin.pick([arrow(way), ' '], way.ascii()), skin.badge(color)),
        Shape::Ghost(SnakePart::Head { .. }) if skin.ascii => (['O'; 2], ink),
        Shape::Ghost(SnakePart::Head { facing, .. }) => (ghost_face(facing), ink.bold()),
        Shape::Ghost(_) => ([skin.pick('░', '.'); 2], ink),
    };
    glyphs.map(|glyph| (glyph, style))
}

/// On a field it is dark, so that what can be seen stands out.
pub(super) fn fog(color: Color, skin: Skin) -> Character {
    let style = match skin.terrain {
        Some(terrain) => Style::fg(Color::Palette(terrain.ground)).on(color),
        None => Style::fg(color),
    };
    (skin.pick('░', ':'), style)
}

fn letters(segment: Segment) -> [char; 2] {
    match segment.part {
        SnakePart::Head { .. } if segment.seat == 0 => ['@', '@'],
        SnakePart::Head { .. } => ['@', segment.number()],
        _ => [segment.letter(); 2],
    }
}

/// In letters, the player's own head is marked by being reversed.
pub(super) fn letter_style(segment: Segment, ink: Style) -> Style {
    if segment.is_own && segment.is_head() {
        ink.reversed()
    } else {
        ink
    }
}

/// Scripts take `@` for a living head, and other letters for a body that is in the way.
pub(super) fn dead_letter(segment: Segment) -> char {
    if segment.is_head() { 'x' } else { '.' }
}

pub(super) fn arrow(way: Compass) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][way as usize]
}

fn segment_glyphs(segment: Segment, color: Color, skin: Skin, ink: Style) -> ([char; 2], Style) {
    match segment.part {
        SnakePart::Head { facing, .. } => (face(segment, facing), skin.badge(color)),
        _ if !skin.colour && segment.seat > 0 => (line(segment), ink),
        _ if skin.solid || segment.has_bulge => ([' '; 2], skin.block(color)),
        SnakePart::Tail { ahead } => (tail(ahead), ink),
        part => (body(part), ink),
    }
}

fn face(head: Segment, facing: Direction) -> [char; 2] {
    if head.is_dead {
        return DEAD_FACE;
    }

    let number = head.number();
    match (facing, head.has_rivals) {
        (Left, true) if head.is_own => [OWN_MARK, number],
        (_, true) if head.is_own => [number, OWN_MARK],
        (Up, false) => ['\'', '\''],
        (Right, false) => [' ', ':'],
        (Down, false) => ['.', '.'],
        (Left, false) => [':', ' '],
        (Up, true) => [number, '"'],
        (Right, true) => [number, ':'],
        (Down, true) => [number, '_'],
        (Left, true) => [':', number],
    }
}

fn ghost_face(facing: Direction) -> [char; 2] {
    match facing {
        Right => [':', ')'],
        Left => ['(', ':'],
        Up | Down => ['o', 'o'],
    }
}

/// A body fills three quarters of its cell each way, from the bottom left. So it is nearly as thick
/// as its head, and coils that lie side by side never touch.
///
/// ```text
/// ▆▆▆▆▆▖
/// █▌  █▌
/// ██▆▆█▌
/// ```
fn body(part: SnakePart) -> [char; 2] {
    match (part.joins(Up), part.joins(Right)) {
        (true, true) => ['█', '█'],
        (true, false) => ['█', '▌'],
        (false, true) => ['▆', '▆'],
        (false, false) => ['▆', '▖'],
    }
}

/// A tail is drawn on every move, so it is cheap: an upright one only wipes the side of a body.
fn tail(ahead: Direction) -> [char; 2] {
    match ahead {
        Up | Down => ['█', ' '],
        Right => [' ', '▄'],
        Left => ['▄', ' '],
    }
}

fn line(segment: Segment) -> [char; 2] {
    let part = segment.part;
    let rival = segment.seat - 1;
    let line = &LINES[rival % LINES.len()];
    let [top_left, top_right, bottom_left, bottom_right] = line.corners;

    // There are more rivals than kinds of line, so the later ones carry their numbers too.
    let shows_number = rival >= LINES.len() && segment.is_in_dark_band();
    let joint = match Direction::ALL.map(|direction| part.joins(direction)) {
        _ if shows_number => segment.number(),
        // Up, right, down and left.
        [false, true, true, false] => top_left,
        [false, false, true, true] => top_right,
        [true, true, false, false] => bottom_left,
        [true, false, false, true] => bottom_right,
        [false, _, false, _] => line.across,
        _ => line.upright,
    };

    let onward = if part.joins(Right) { line.across } else { ' ' };
    [joint, onward]
}
