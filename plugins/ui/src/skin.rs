//! The glyphs and styles that the settings, the flags and the environment add up to.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::{Settings, Theme};
use ecsnake_terminal::{Abilities, Charset, Colours, Style};

use crate::UiPlugin;
use crate::theme::Palette;

/// Each seat has a pattern of its own, so that colour is never the only difference.
const BODIES: [(char, char); Seat::COUNT] = [
    ('█', 'o'),
    ('▞', 'b'),
    ('╬', 'c'),
    ('■', 'd'),
    ('▌', 'e'),
    ('═', 'f'),
    ('◆', 'g'),
    ('░', 'h'),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub limits: Abilities,
    /// Whether drawings are in ASCII. Text need not be.
    pub ascii: bool,
    pub colour: bool,
    /// Whether things must differ in shape even where that costs square cells.
    pub by_shape: bool,
    pub palette: Palette,
}

/// One cell of the board, two columns wide.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Sprite {
    pub glyphs: [char; 2],
    /// What stands for it where there is only one column.
    pub narrow: char,
    pub style: Style,
}

impl Sprite {
    pub fn new(glyphs: [char; 2], style: Style) -> Self {
        Self { glyphs, narrow: if glyphs[0] == ' ' { glyphs[1] } else { glyphs[0] }, style }
    }

    pub fn labelled(self, label: char) -> Self {
        Self { glyphs: [self.narrow, label], narrow: label, style: self.style }
    }

    pub fn text(&self) -> String {
        self.glyphs.iter().collect()
    }
}

impl Skin {
    pub fn of(world: &World) -> Self {
        let (settings, flags) = (world.resource::<Settings>(), world.resource::<UiPlugin>());
        let mut limits = *world.resource::<Abilities>();
        if flags.ascii || settings.ascii {
            limits.charset = Charset::Ascii;
        }
        let colour = limits.colours > Colours::None;
        Self {
            limits,
            ascii: limits.charset < Charset::Full,
            colour,
            by_shape: !colour || settings.theme == Theme::Colorblind,
            palette: Palette::of(settings.theme, limits.colours),
        }
    }

    pub fn pick<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    pub fn accent(&self) -> Style {
        Style::fg(self.palette.accent()).bold()
    }

    pub fn faint(&self) -> Style {
        self.role(Role::Scenery)
    }

    pub fn role(&self, role: Role) -> Style {
        Style::fg(self.palette.role(role))
    }

    pub fn look(&self, look: &Look) -> Sprite {
        let mut glyphs = self.pick(look.unicode(), look.ascii()).chars();
        Sprite::new([(); 2].map(|()| glyphs.next().unwrap_or(' ')), self.role(look.role()))
    }

    pub fn body(&self, seat: usize) -> Sprite {
        let (unicode, ascii) = BODIES[seat];
        Sprite {
            narrow: ascii,
            ..Sprite::new([self.pick(unicode, ascii); 2], Style::fg(self.palette.body(seat)))
        }
    }

    /// A lone snake has eyes; one among others wears its number.
    pub fn head(&self, seat: usize, heading: Direction, alone: bool) -> Sprite {
        let number = char::from(b'1' + seat as u8);
        let glyphs = match (heading, alone) {
            _ if self.ascii => ['@', if seat == 0 { '@' } else { number }],
            (Direction::Up, true) => ['\'', '\''],
            (Direction::Right, true) => [' ', ':'],
            (Direction::Down, true) => ['.', '.'],
            (Direction::Left, true) => [':', ' '],
            (Direction::Up, false) => [number, '^'],
            (Direction::Right, false) => [number, '>'],
            (Direction::Down, false) => [number, 'v'],
            (Direction::Left, false) => ['<', number],
        };
        let style = Style::fg(self.palette.head(seat));
        let narrow = if seat == 0 { '@' } else { BODIES[seat].1.to_ascii_uppercase() };
        Sprite { glyphs, narrow, style: self.pick(style.reversed(), style) }
    }

    /// Marks where a snake died.
    pub fn crash(&self) -> Sprite {
        let style = Style::fg(ecsnake_terminal::Color::Palette(9)).bold().reversed();
        Sprite { glyphs: self.pick(['>', '<'], ['X', 'X']), narrow: 'X', style }
    }
}
