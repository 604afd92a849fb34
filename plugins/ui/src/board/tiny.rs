//! Figures at one character a cell, and at half of one, for boards that barely fit.

use ecsnake_core::prelude::{Direction, SnakePart};
use ecsnake_terminal::{Color, Style};

use super::figure::{Character, Figure, OWN_MARK, PieceKind, Segment, Shape};
use super::small::{arrow, dead_letter, fog, letter_style};
use crate::theme::skin::Skin;

/// A figure in one column.
pub(super) fn one_column(figure: Figure, skin: Skin) -> Character {
    let ink = Style::fg(figure.color);
    match figure.shape {
        Shape::Wall => ('▒', ink),
        Shape::Fog => fog(figure.color, skin),
        Shape::Crash => ('X', ink.bold().reversed()),
        Shape::Piece(piece) => {
            let is_round = piece.kind == PieceKind::Food && !skin.ascii;
            let mark = if is_round { '●' } else { piece.mark() };
            (piece.label.unwrap_or(mark), ink)
        }
        Shape::Segment(segment) => match segment.part {
            SnakePart::Head { .. } if skin.ascii => {
                (head_letter(segment), letter_style(segment, ink))
            }
            SnakePart::Head { .. } if segment.is_dead => ('×', ink.reversed()),
            SnakePart::Head { .. } if segment.is_own => (OWN_MARK, ink.reversed()),
            SnakePart::Head { .. } => (head_letter(segment), ink.reversed()),
            _ => (segment.letter(), ink),
        },
        Shape::Remains(segment) => (dead_letter(segment), ink),
        Shape::Arrow(way) => (skin.pick(arrow(way), '?'), skin.badge(figure.color)),
        Shape::Ghost(SnakePart::Head { .. }) => ('O', ink),
        Shape::Ghost(_) => (skin.pick('·', '.'), ink),
        Shape::Text(_) | Shape::Caption(_) => (' ', ink),
    }
}

fn head_letter(head: Segment) -> char {
    if head.seat == 0 {
        '@'
    } else {
        head.letter().to_ascii_uppercase()
    }
}

/// What a character shows in place of its two half blocks. Of two marks, the earlier one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Death,
    OwnHead,
    Head(Direction),
    Food,
    Piece,
    Arrow(char),
    GhostHead(Direction),
}

impl Mark {
    fn of(shape: Shape) -> Option<Self> {
        match shape {
            Shape::Crash => Some(Self::Death),
            Shape::Segment(segment) | Shape::Remains(segment) => match segment.part {
                SnakePart::Head { .. } if segment.is_dead => Some(Self::Death),
                SnakePart::Head { .. } if segment.is_own => Some(Self::OwnHead),
                SnakePart::Head { facing, .. } => Some(Self::Head(facing)),
                _ => None,
            },
            Shape::Piece(piece) if piece.kind == PieceKind::Food => Some(Self::Food),
            Shape::Piece(_) => Some(Self::Piece),
            Shape::Arrow(way) => Some(Self::Arrow(arrow(way))),
            Shape::Ghost(SnakePart::Head { facing, .. }) => Some(Self::GhostHead(facing)),
            _ => None,
        }
    }

    /// For the upper half (0) or the lower (1). A head's half is that of the body behind it.
    fn glyph(self, half: usize) -> char {
        match self {
            Self::Death => '×',
            Self::OwnHead => OWN_MARK,
            Self::Head(facing) => ['▲', '▶', '▼', '◀'][facing as usize],
            Self::Food => ['°', 'o'][half],
            Self::Piece => ['"', ','][half],
            Self::Arrow(glyph) => glyph,
            Self::GhostHead(facing) => ['△', '▷', '▽', '◁'][facing as usize],
        }
    }
}

/// An upper and a lower figure in one character.
pub(super) fn half_rows(figures: [Option<Figure>; 2], skin: Skin) -> Character {
    // Small marks are lost on a field, and there colour tells walls, fog and food apart.
    let is_block = |figure: &Figure| match figure.shape {
        Shape::Wall | Shape::Fog => skin.terrain.is_some(),
        Shape::Piece(piece) => skin.terrain.is_some() && piece.kind == PieceKind::Food,
        _ => false,
    };
    let others = figures.map(|figure| figure.filter(|figure| !is_block(figure)));
    let is_shared = figures.iter().all(Option::is_some);
    let has_block = figures.iter().flatten().any(is_block);

    if let Some(character) = marked(others, is_shared) {
        return character;
    }
    if !has_block && let Some(character) = dotted(figures) {
        return character;
    }

    // A ghost never adds to a block, which would look solid.
    let colors = figures.map(|figure| match figure?.shape {
        Shape::Ghost(_) => None,
        _ => Some(figure?.color),
    });
    skin.half_block(colors, Color::Default)
}

/// The mark is reversed if the other half holds something too.
fn marked(figures: [Option<Figure>; 2], is_shared: bool) -> Option<Character> {
    let marks = figures.iter().enumerate().filter_map(|(half, figure)| {
        let figure = (*figure)?;
        Some((Mark::of(figure.shape)?, half, figure.color))
    });
    let (mark, half, color) = marks.min_by_key(|&(mark, ..)| mark)?;

    let mut style = Style::fg(color).bold();
    if is_shared {
        style = style.reversed();
    }
    Some((mark.glyph(half), style))
}

/// Walls, fog and ghosts are dots, so that only a snake is a solid block.
fn dotted(figures: [Option<Figure>; 2]) -> Option<Character> {
    use Shape::{Fog, Ghost, Segment, Wall};

    let [upper, lower] = figures;
    let dots = match figures.map(|figure| Some(figure?.shape)) {
        [Some(Segment(_)), _] | [_, Some(Segment(_))] => return None,
        [Some(Fog), _] | [_, Some(Fog)] => '░',
        [Some(Wall), Some(Wall)] => '⣿',
        [Some(Wall), _] => '⠛',
        [_, Some(Wall)] => '⣤',
        [Some(Ghost(_)), Some(Ghost(_))] => ':',
        [Some(Ghost(_)), _] => '˙',
        [_, Some(Ghost(_))] => '.',
        _ => return None,
    };

    let color = match (upper, lower) {
        (Some(upper), Some(lower)) if matches!(upper.shape, Ghost(_)) => lower.color,
        _ => upper.or(lower)?.color,
    };
    Some((dots, Style::fg(color)))
}
