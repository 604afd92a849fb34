//! Figures at one character a cell, and at half of one, for boards that barely fit.

use ecsnake_core::prelude::SnakePart;
use ecsnake_terminal::{Color, Style};

use super::figure::{Character, Figure, PieceKind, Segment, Shape};
use crate::theme::skin::Skin;

/// A figure in one column.
pub(super) fn one_column(figure: Figure, skin: Skin) -> Character {
    let ink = Style::fg(figure.color);
    match figure.shape {
        Shape::Wall => ('▒', ink),
        Shape::Fog => (skin.pick('░', ':'), ink),
        Shape::Crash => ('X', ink.bold().reversed()),
        Shape::Piece(piece) => {
            let is_round = piece.kind == PieceKind::Food && !skin.ascii;
            let mark = if is_round { '●' } else { piece.mark() };
            (piece.label.unwrap_or(mark), ink)
        }
        Shape::Segment(segment) => match segment.part {
            SnakePart::Head { .. } => (head_letter(segment), skin.pick(ink.reversed(), ink)),
            _ => (segment.letter(), ink),
        },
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
    Head,
    Food,
    Piece,
    GhostHead,
}

impl Mark {
    fn of(shape: Shape) -> Option<Self> {
        match shape {
            Shape::Crash => Some(Self::Head),
            Shape::Segment(segment) if matches!(segment.part, SnakePart::Head { .. }) => {
                Some(Self::Head)
            }
            Shape::Piece(piece) if piece.kind == PieceKind::Food => Some(Self::Food),
            Shape::Piece(_) => Some(Self::Piece),
            Shape::Ghost(SnakePart::Head { .. }) => Some(Self::GhostHead),
            _ => None,
        }
    }

    /// In the upper half, and in the lower.
    fn glyphs(self) -> [char; 2] {
        match self {
            Self::Head => ['▲', '▼'],
            Self::Food => ['°', 'o'],
            Self::Piece => ['"', ','],
            Self::GhostHead => ['△', '▽'],
        }
    }
}

/// An upper and a lower figure in one character.
pub(super) fn half_rows(figures: [Option<Figure>; 2], skin: Skin) -> Character {
    if let Some(character) = marked(figures).or_else(|| dotted(figures)) {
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
fn marked(figures: [Option<Figure>; 2]) -> Option<Character> {
    let marks = figures.iter().enumerate().filter_map(|(half, figure)| {
        let figure = (*figure)?;
        Some((Mark::of(figure.shape)?, half, figure.color))
    });
    let (mark, half, color) = marks.min_by_key(|&(mark, ..)| mark)?;

    let mut style = Style::fg(color).bold();
    if figures.iter().all(Option::is_some) {
        style = style.reversed();
    }
    Some((mark.glyphs()[half], style))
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
