//! The colours of a theme.

use ecsnake_core::prelude::{Role, Seat};
use ecsnake_terminal::{Color, Style};

/// Each colour is a number in the terminal's palette of 256. More fields may come, so make yours
/// from one of ours: `Palette { accent: 39, ..Palette::CLASSIC }`.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// What stands in for the terminal's own text and background colours, if anything.
    pub paper: Option<Paper>,
    /// For each seat: the snake's light band, its dark band, and its head.
    pub snakes: [[u8; 3]; Seat::COUNT],
    /// The pairs of portals take these in turn.
    pub portals: [u8; 5],
    /// Titles, frames, and a menu's cursor.
    pub accent: u8,
    /// Text that matters less, and scenery.
    pub faint: u8,
    /// [`Role::Wall`].
    pub wall: u8,
    /// [`Role::Food`].
    pub food: u8,
    /// [`Role::Prize`].
    pub prize: u8,
    /// [`Role::Shield`].
    pub shield: u8,
    /// [`Role::Danger`].
    pub danger: u8,
    /// [`Role::Bronze`], [`Role::Silver`] and [`Role::Gold`].
    pub medals: [u8; 3],
}

/// The colours of plain text, and of what is behind everything.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    /// Plain text.
    pub text: u8,
    /// The background.
    pub ground: u8,
    /// Every other cell of the board.
    pub chequer: u8,
}

impl Palette {
    /// Mid tones, which show on both dark and light backgrounds.
    pub const CLASSIC: Self = Self {
        paper: None,
        snakes: [
            [2, 28, 10],
            [27, 26, 33],
            [202, 166, 208],
            [93, 56, 135],
            [37, 30, 43],
            [142, 100, 185],
            [205, 162, 211],
            [124, 88, 160],
        ],
        portals: [37, 170, 69, 172, 71],
        accent: 34,
        faint: 244,
        wall: 244,
        food: 9,
        prize: 172,
        shield: 39,
        danger: 13,
        medals: [130, 246, 178],
    };

    /// Only the colours that every terminal has.
    pub const SIXTEEN: Self = Self {
        paper: None,
        snakes: [
            [2, 10, 10],
            [4, 12, 12],
            [3, 11, 11],
            [5, 13, 13],
            [6, 14, 14],
            [1, 9, 9],
            [8, 8, 8],
            [7, 8, 7],
        ],
        portals: [6, 5, 12, 3, 2],
        accent: 2,
        faint: 8,
        wall: 8,
        food: 9,
        prize: 3,
        shield: 14,
        danger: 13,
        medals: [3, 8, 11],
    };

    /// What stands in for the terminal's own colours.
    pub(crate) fn paper(&self) -> Style {
        match self.paper {
            Some(paper) => Style::fg(Color::Palette(paper.text)).on(Color::Palette(paper.ground)),
            None => Style::PLAIN,
        }
    }

    /// The background of a cell of the chequer.
    pub(crate) fn ground(&self, is_odd: bool) -> Color {
        match self.paper {
            Some(paper) if is_odd => Color::Palette(paper.chequer),
            _ => Color::Default,
        }
    }

    pub(crate) fn body(&self, seat: usize, is_dark_band: bool) -> Color {
        let [light, dark, _] = self.snakes[seat];
        Color::Palette(if is_dark_band { dark } else { light })
    }

    pub(crate) fn head(&self, seat: usize) -> Color {
        let [_, _, head] = self.snakes[seat];
        Color::Palette(head)
    }

    /// The colour of the portal pair with this mark.
    pub(crate) fn portal(&self, mark: char) -> Color {
        Color::Palette(self.portals[(mark as usize + 1) % self.portals.len()])
    }

    pub(crate) fn accent(&self) -> Color {
        Color::Palette(self.accent)
    }

    pub(crate) fn role(&self, role: Role) -> Color {
        let [bronze, silver, gold] = self.medals;
        Color::Palette(match role {
            Role::Wall => self.wall,
            Role::Food => self.food,
            Role::Prize => self.prize,
            Role::Danger => self.danger,
            Role::Shield => self.shield,
            Role::Bronze => bronze,
            Role::Silver => silver,
            Role::Gold => gold,
            Role::Portal => self.portals[0],
            _ => self.faint,
        })
    }
}
