//! The themes that come with the game. They are made as a plugin's are.

use super::Theme;
use super::palette::{Palette, Paper};

pub(super) fn themes() -> Vec<Theme> {
    let classic = "On your terminal's own background";
    let colorblind = "Blue and orange, safe for colour-blind players";
    let meadow = "A chequered field, which changes as the campaign goes on";
    vec![
        Theme::new("meadow", "meadow", meadow, MEADOW).with_field(MEADOW_PIECES),
        Theme::new("classic", "classic", classic, Palette::CLASSIC),
        Theme::new("neon", "neon", "Bright colours on black", NEON),
        Theme::new("ember", "ember", "Warm colours on charcoal", EMBER),
        Theme::new("paper", "paper", "Dark colours on white", PAPER),
        Theme::new("colorblind", "colorblind", colorblind, COLORBLIND)
            .on_sixteen_colours(COLORBLIND_SIXTEEN)
            .by_shape(),
    ]
}

/// Round the field, and in the menus.
const MEADOW: Palette = Palette {
    paper: Some(Paper {
        text: 254,
        ground: 234,
        chequer: 234,
    }),
    portals: [80, 176, 111, 215, 114],
    accent: 149,
    faint: 246,
    wall: 65,
    food: 203,
    prize: 221,
    shield: 81,
    danger: 210,
    medals: [173, 252, 220],
    ..Palette::CLASSIC
};

/// Strong colours, for any light ground. The terrain gives the paper and the walls.
const MEADOW_PIECES: Palette = Palette {
    snakes: [
        [27, 26, 20],
        [208, 166, 202],
        [93, 92, 129],
        [37, 30, 43],
        [231, 254, 255],
        [94, 58, 94],
        [205, 199, 206],
        [238, 236, 235],
    ],
    portals: [90, 25, 130, 161, 23],
    accent: 28,
    faint: 240,
    food: 160,
    prize: 166,
    shield: 31,
    danger: 125,
    ..Palette::CLASSIC
};

const NEON: Palette = Palette {
    paper: Some(Paper {
        text: 255,
        ground: 16,
        chequer: 233,
    }),
    snakes: [
        [45, 33, 51],
        [201, 164, 207],
        [46, 34, 82],
        [208, 166, 214],
        [63, 57, 99],
        [226, 184, 227],
        [253, 249, 231],
        [196, 160, 197],
    ],
    portals: [120, 213, 123, 214, 147],
    accent: 51,
    faint: 103,
    wall: 55,
    food: 198,
    prize: 226,
    shield: 87,
    danger: 202,
    medals: [173, 252, 220],
};

const EMBER: Palette = Palette {
    paper: Some(Paper {
        text: 223,
        ground: 234,
        chequer: 235,
    }),
    snakes: [
        [208, 166, 214],
        [74, 67, 81],
        [211, 168, 212],
        [70, 64, 76],
        [230, 187, 231],
        [160, 124, 196],
        [93, 56, 135],
        [185, 142, 227],
    ],
    portals: [117, 183, 158, 229, 218],
    accent: 214,
    faint: 138,
    wall: 95,
    food: 149,
    prize: 229,
    shield: 117,
    danger: 197,
    medals: [173, 252, 220],
};

const PAPER: Palette = Palette {
    paper: Some(Paper {
        text: 235,
        ground: 231,
        chequer: 255,
    }),
    snakes: [
        [34, 28, 40],
        [27, 26, 33],
        [208, 166, 214],
        [93, 55, 129],
        [37, 30, 43],
        [94, 58, 130],
        [205, 162, 211],
        [238, 236, 240],
    ],
    portals: [170, 178, 37, 202, 99],
    accent: 22,
    faint: 241,
    wall: 245,
    food: 160,
    prize: 130,
    shield: 25,
    danger: 90,
    medals: [94, 243, 178],
};

const COLORBLIND: Palette = Palette {
    paper: Some(Paper {
        text: 255,
        ground: 233,
        chequer: 234,
    }),
    snakes: [
        [39, 26, 45],
        [214, 172, 220],
        [36, 29, 42],
        [175, 132, 211],
        [255, 251, 231],
        [160, 124, 166],
        [63, 56, 99],
        [185, 143, 228],
    ],
    portals: [43, 218, 153, 229, 250],
    accent: 39,
    faint: 246,
    wall: 242,
    food: 208,
    prize: 141,
    shield: 123,
    danger: 169,
    medals: [173, 252, 220],
};

const COLORBLIND_SIXTEEN: Palette = Palette {
    snakes: [
        [12, 4, 11],
        [3, 11, 7],
        [6, 14, 7],
        [5, 13, 7],
        [8, 7, 14],
        [1, 9, 11],
        [4, 6, 7],
        [13, 12, 7],
    ],
    accent: 12,
    food: 3,
    prize: 13,
    danger: 5,
    ..Palette::SIXTEEN
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::shade::rgb;

    /// The two lilacs that could not be told apart were 57 from each other.
    const LEAST_DISTANCE: f32 = 95.0;

    fn distance(one: u8, other: u8) -> Option<f32> {
        let channels = rgb(one)?.into_iter().zip(rgb(other)?);
        let squares = channels.map(|(one, other)| f32::from(one.abs_diff(other)).powi(2));
        Some(squares.sum::<f32>().sqrt())
    }

    #[test]
    fn no_two_snakes_of_a_theme_are_close_in_body_or_head() {
        for theme in themes() {
            let snakes = theme.field.unwrap_or(theme.palette).snakes;
            for (seat, [body, _, head]) in snakes.into_iter().enumerate() {
                for [other_body, _, other_head] in &snakes[..seat] {
                    let gaps = [distance(body, *other_body), distance(head, *other_head)];
                    for gap in gaps.into_iter().flatten() {
                        assert!(gap >= LEAST_DISTANCE, "{}, seat {seat}: {gap}", theme.id);
                    }
                }
            }
        }
    }
}
