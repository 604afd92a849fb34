//! The colours of each theme.

use ecsnake_core::prelude::{Role, Seat};
use ecsnake_storage::Theme;
use ecsnake_terminal::{Color, Colours, Style};

/// Numbers in the terminal's palette of 256.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    /// The text, and the two squares of the chequer, unless the terminal's own colours show.
    paper: Option<[u8; 3]>,
    /// Each snake's two bands, and its head.
    snakes: [[u8; 3]; Seat::COUNT],
    portals: [u8; 5],
    accent: u8,
    faint: u8,
    wall: u8,
    food: u8,
    prize: u8,
    danger: u8,
}

/// Mid tones, which show on both dark and light backgrounds.
const MID_SNAKES: [[u8; 3]; Seat::COUNT] = [
    [2, 28, 3],
    [33, 26, 75],
    [166, 130, 208],
    [133, 91, 177],
    [37, 30, 44],
    [136, 100, 178],
    [99, 62, 141],
    [168, 125, 211],
];

#[rustfmt::skip]
impl Palette {
    const CLASSIC: Self = Self { paper: None, snakes: MID_SNAKES, portals: [37, 170, 69, 172, 71], accent: 34, faint: 244, wall: 244, food: 9, prize: 172, danger: 13 };
    const NEON: Self = Self { paper: Some([255, 16, 233]), snakes: [[45, 33, 159], [201, 128, 219], [118, 70, 193], [208, 166, 223], [141, 98, 189], [227, 178, 230], [49, 36, 158], [211, 168, 225]], portals: [120, 213, 123, 214, 147], accent: 51, faint: 103, wall: 55, food: 198, prize: 226, danger: 202 };
    const EMBER: Self = Self { paper: Some([223, 234, 235]), snakes: [[208, 166, 220], [109, 66, 152], [175, 132, 218], [142, 100, 186], [223, 180, 230], [167, 124, 210], [73, 30, 116], [137, 94, 180]], portals: [117, 183, 158, 229, 218], accent: 214, faint: 138, wall: 95, food: 149, prize: 229, danger: 197 };
    const PAPER: Self = Self { paper: Some([235, 231, 255]), snakes: [[34, 28, 148], [33, 26, 117], [172, 130, 215], [134, 91, 183], [37, 30, 80], [136, 94, 179], [99, 55, 147], [168, 125, 218]], portals: [170, 178, 37, 202, 99], accent: 22, faint: 241, wall: 245, food: 160, prize: 130, danger: 90 };
    const COLORBLIND: Self = Self { paper: Some([255, 233, 234]), snakes: [[39, 26, 227], [214, 172, 230], [36, 29, 122], [175, 132, 225], [153, 110, 195], [166, 130, 216], [185, 142, 229], [250, 244, 255]], portals: [43, 218, 153, 229, 250], accent: 39, faint: 246, wall: 242, food: 208, prize: 141, danger: 169 };
    const SIXTEEN: Self = Self { paper: None, snakes: [[2, 10, 3], [4, 12, 14], [3, 11, 9], [5, 13, 7], [6, 14, 7], [1, 9, 11], [8, 7, 13], [12, 6, 10]], portals: [6, 5, 12, 3, 2], accent: 2, faint: 8, wall: 8, food: 9, prize: 3, danger: 13 };
    const SIXTEEN_COLORBLIND: Self = Self { snakes: [[12, 4, 11], [3, 11, 7], [6, 14, 7], [5, 13, 7], [8, 7, 14], [1, 9, 11], [4, 6, 7], [13, 12, 7]], accent: 12, food: 3, prize: 13, danger: 5, ..Self::SIXTEEN };
}

impl Palette {
    pub fn of(theme: Theme, colours: Colours) -> Self {
        match (theme, colours) {
            (Theme::Classic, Colours::Many) => Self::CLASSIC,
            (Theme::Neon, Colours::Many) => Self::NEON,
            (Theme::Ember, Colours::Many) => Self::EMBER,
            (Theme::Paper, Colours::Many) => Self::PAPER,
            (Theme::Colorblind, Colours::Many) => Self::COLORBLIND,
            (Theme::Colorblind, _) => Self::SIXTEEN_COLORBLIND,
            _ => Self::SIXTEEN,
        }
    }

    /// What stands in for the terminal's own colours.
    pub fn paper(&self) -> Style {
        self.paper.map_or(Style::PLAIN, |[text, ground, _]| {
            Style::fg(Color::Palette(text)).on(Color::Palette(ground))
        })
    }

    /// The background of a cell of the chequer.
    pub fn ground(&self, odd: bool) -> Color {
        self.paper
            .filter(|_| odd)
            .map_or(Color::Default, |[.., other]| Color::Palette(other))
    }

    pub fn body(&self, seat: usize, dark_band: bool) -> Color {
        Color::Palette(self.snakes[seat][usize::from(dark_band)])
    }

    pub fn head(&self, seat: usize) -> Color {
        Color::Palette(self.snakes[seat][2])
    }

    /// The colour of the portal pair with this mark.
    pub fn portal(&self, mark: char) -> Color {
        Color::Palette(self.portals[(mark as usize + 1) % self.portals.len()])
    }

    pub fn accent(&self) -> Color {
        Color::Palette(self.accent)
    }

    pub fn role(&self, role: Role) -> Color {
        Color::Palette(match role {
            Role::Wall => self.wall,
            Role::Food => self.food,
            Role::Prize => self.prize,
            Role::Danger => self.danger,
            Role::Portal => self.portals[0],
            _ => self.faint,
        })
    }
}
