//! Figures at two columns a cell, at one, and at half a row.

use ecsnake_core::prelude::Direction::{self, Down, Left, Right, Up};
use ecsnake_core::prelude::Seat;
use ecsnake_terminal::{Color, Style};

use super::figure::{Figure, Shape};
use super::trail::Link;
use crate::theme::skin::Skin;

type Character = (char, Style);

const LETTERS: [char; Seat::COUNT] = ['o', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
/// With no colour, rivals are lines: across, down, and the four corners.
const LINES: [[char; 6]; 3] = [
    ['═', '║', '╔', '╗', '╚', '╝'],
    ['━', '┃', '┏', '┓', '┗', '┛'],
    ['─', '│', '╭', '╮', '╰', '╯'],
];

pub(crate) fn number(seat: usize) -> char {
    char::from(b'1' + seat as u8)
}

/// A figure in two columns, on this background.
pub(crate) fn wide(Figure { shape, color }: Figure, skin: Skin, ground: Color) -> [Character; 2] {
    let ink = Style::fg(color).on(ground);
    let (glyphs, style) = match shape {
        Shape::Wall if skin.colour => ([' '; 2], skin.block(color)),
        Shape::Wall => (['▒'; 2], ink),
        Shape::Food => (['◀', '▶'], ink),
        Shape::Glyphs(glyphs, _) => (glyphs, ink),
        Shape::Text(text) => (text, ink.bold()),
        Shape::Fog => ([skin.pick('░', ':'); 2], Style::fg(color)),
        Shape::Crash => (
            skin.pick(['>', '<'], ['X'; 2]),
            Style::fg(color).bold().reversed(),
        ),
        Shape::Head { seat, .. } if skin.ascii => {
            (['@', if seat == 0 { '@' } else { number(seat) }], ink)
        }
        Shape::Body { seat, .. } if skin.ascii => ([LETTERS[seat]; 2], ink),
        Shape::Head {
            seat,
            heading,
            numbered,
            ..
        } => (
            face(heading, numbered.then(|| number(seat))),
            skin.badge(color),
        ),
        Shape::Body {
            seat: seat @ 1..,
            link,
            ..
        } if !skin.colour => (line(seat, link), ink),
        Shape::Body { bulge, .. } if bulge || skin.solid => ([' '; 2], skin.block(color)),
        Shape::Body { link, .. } if link.is_tail => (tail(link), ink),
        // Of four squares the top left is always lit, so coils that lie side by side never touch.
        Shape::Body { link, .. } => {
            let lit = |is_lit: bool| is_lit.then_some(color);
            let left = skin.half_block([lit(true), lit(link.joins(Down))], ground);
            let right = skin.half_block([lit(link.joins(Right)), None], ground);
            return [left, right];
        }
    };
    glyphs.map(|glyph| (glyph, style))
}

fn face(heading: Direction, number: Option<char>) -> [char; 2] {
    match (heading, number) {
        (Up, None) => ['\''; 2],
        (Down, None) => ['.'; 2],
        (Right, _) => [number.unwrap_or(' '), ':'],
        (Left, _) => [':', number.unwrap_or(' ')],
        (Up, Some(number)) => [number, '"'],
        (Down, Some(number)) => [number, '_'],
    }
}

fn tail(link: Link) -> [char; 2] {
    match link.ahead {
        Some(Right) => ['▔', '▀'],
        Some(Left) => ['▔', ' '],
        Some(Down) => ['▖', ' '],
        _ => ['▘', ' '],
    }
}

fn line(seat: usize, link: Link) -> [char; 2] {
    let [across, down, corners @ ..] = LINES[(seat - 1) % LINES.len()];
    let [up, right, below, left] = Direction::ALL.map(|way| link.joins(way));
    let joint = match (up || below, left || right) {
        // There are more seats than kinds of line.
        _ if seat > LINES.len() && link.dark_band => number(seat),
        (true, true) => corners[2 * usize::from(up) + usize::from(left)],
        (true, false) => down,
        (false, _) => across,
    };
    [joint, if right { across } else { ' ' }]
}

/// A figure in one column.
pub(crate) fn single(Figure { shape, color }: Figure, skin: Skin) -> Character {
    let ink = Style::fg(color);
    match shape {
        Shape::Wall => ('▒', ink),
        Shape::Food => ('●', ink),
        Shape::Glyphs(_, mark) => (mark, ink),
        Shape::Text(_) => (' ', ink),
        Shape::Fog => (skin.pick('░', ':'), ink),
        Shape::Crash => ('X', ink.bold().reversed()),
        Shape::Body { seat, .. } => (LETTERS[seat], ink),
        Shape::Head { seat, .. } => {
            let letter = if seat == 0 {
                '@'
            } else {
                LETTERS[seat].to_ascii_uppercase()
            };
            (letter, skin.pick(ink.reversed(), ink))
        }
    }
}

/// An upper and a lower figure in one character. Heads, food, items and walls each have a mark.
pub(crate) fn halves(figures: [Option<Figure>; 2], skin: Skin) -> Character {
    let figures = figures.map(|it| it.filter(|it| !matches!(it.shape, Shape::Text(_))));
    let marks = |shape| match shape {
        Shape::Head { .. } | Shape::Crash => Some((0, ['▲', '▼'])),
        Shape::Food => Some((1, ['°', 'o'])),
        Shape::Glyphs(..) => Some((2, ['"', ','])),
        _ => None,
    };
    let marked =
        (0..2).filter_map(|half| Some((marks(figures[half]?.shape)?, half, figures[half]?.color)));
    if let Some(((_, glyphs), half, color)) = marked.min_by_key(|it| it.0.0) {
        let style = Style::fg(color).bold();
        return (
            glyphs[half],
            if figures[1 - half].is_some() {
                style.reversed()
            } else {
                style
            },
        );
    }
    let dots = match figures.map(|it| it.map(|it| it.shape)) {
        [Some(Shape::Fog), _] | [_, Some(Shape::Fog)]
            if figures
                .iter()
                .flatten()
                .all(|it| !matches!(it.shape, Shape::Body { .. })) =>
        {
            Some('░')
        }
        [Some(Shape::Wall), Some(Shape::Wall)] => Some('⣿'),
        [Some(Shape::Wall), None] => Some('⠛'),
        [None, Some(Shape::Wall)] => Some('⣤'),
        _ => None,
    };
    let dotted = dots
        .zip(figures[0].or(figures[1]))
        .map(|(dots, it)| (dots, Style::fg(it.color)));
    dotted.unwrap_or_else(|| {
        let colors = figures.map(|figure| figure.map(|figure| figure.color));
        skin.half_block(colors, Color::Default)
    })
}
