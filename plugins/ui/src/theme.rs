//! The colours of each theme.

use ecsnake_core::prelude::{Role, Seat};
use ecsnake_storage::Theme;
use ecsnake_terminal::{Color, Colours};

/// Numbers in the terminal's palette of 256.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    snakes: [u8; Seat::COUNT],
    head: u8,
    accent: u8,
    faint: u8,
    wall: u8,
    food: u8,
    prize: u8,
    danger: u8,
    portal: u8,
}

impl Palette {
    #[rustfmt::skip]
    pub fn of(theme: Theme, colours: Colours) -> Self {
        match theme {
            Theme::Colorblind if colours < Colours::Many => Self { snakes: [12, 3, 6, 5, 4, 9, 13, 8], head: 11, accent: 12, faint: 8, wall: 8, food: 3, prize: 13, danger: 5, portal: 6 },
            _ if colours < Colours::Many => Self { snakes: [2, 12, 3, 5, 6, 1, 13, 8], head: 3, accent: 2, faint: 8, wall: 8, food: 9, prize: 3, danger: 13, portal: 6 },
            // Mid tones, which show on both dark and light backgrounds.
            Theme::Classic => Self { snakes: [2, 33, 166, 5, 6, 136, 99, 168], head: 3, accent: 34, faint: 244, wall: 244, food: 9, prize: 172, danger: 13, portal: 37 },
            Theme::Neon => Self { snakes: [45, 201, 118, 208, 141, 227, 49, 211], head: 231, accent: 51, faint: 103, wall: 99, food: 198, prize: 226, danger: 202, portal: 120 },
            Theme::Ember => Self { snakes: [208, 109, 175, 142, 223, 167, 73, 137], head: 220, accent: 214, faint: 138, wall: 95, food: 149, prize: 229, danger: 197, portal: 117 },
            Theme::Paper => Self { snakes: [28, 26, 130, 91, 30, 94, 55, 125], head: 235, accent: 22, faint: 241, wall: 243, food: 160, prize: 130, danger: 90, portal: 25 },
            Theme::Colorblind => Self { snakes: [32, 172, 36, 175, 74, 166, 142, 246], head: 178, accent: 32, faint: 244, wall: 244, food: 166, prize: 135, danger: 169, portal: 36 },
        }
    }

    pub fn body(&self, seat: usize) -> Color {
        Color::Palette(self.snakes[seat])
    }

    pub fn head(&self, seat: usize) -> Color {
        if seat == 0 { Color::Palette(self.head) } else { self.body(seat) }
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
            Role::Portal => self.portal,
            _ => self.faint,
        })
    }
}
