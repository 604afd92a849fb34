//! The themes that come with the game. They are made as a plugin's are.

use super::Theme;
use super::palette::{Palette, Paper};

pub(super) fn themes() -> Vec<Theme> {
    let classic = "On your terminal's own background";
    let colorblind = "Blue and orange, safe for colour-blind players";
    vec![
        Theme::new("classic", "classic", classic, Palette::CLASSIC),
        Theme::new("neon", "neon", "Bright colours on black", NEON),
        Theme::new("ember", "ember", "Warm colours on charcoal", EMBER),
        Theme::new("paper", "paper", "Dark colours on white", PAPER),
        Theme::new("colorblind", "colorblind", colorblind, COLORBLIND)
            .on_sixteen_colours(COLORBLIND_SIXTEEN)
            .by_shape(),
    ]
}

const NEON: Palette = Palette {
    paper: Some(Paper {
        text: 255,
        ground: 16,
        chequer: 233,
    }),
    snakes: [
        [45, 33, 159],
        [201, 128, 219],
        [118, 70, 193],
        [208, 166, 223],
        [141, 98, 189],
        [227, 178, 230],
        [49, 36, 158],
        [211, 168, 225],
    ],
    portals: [120, 213, 123, 214, 147],
    accent: 51,
    faint: 103,
    wall: 55,
    food: 198,
    prize: 226,
    danger: 202,
};

const EMBER: Palette = Palette {
    paper: Some(Paper {
        text: 223,
        ground: 234,
        chequer: 235,
    }),
    snakes: [
        [208, 166, 220],
        [109, 66, 152],
        [175, 132, 218],
        [142, 100, 186],
        [223, 180, 230],
        [167, 124, 210],
        [73, 30, 116],
        [137, 94, 180],
    ],
    portals: [117, 183, 158, 229, 218],
    accent: 214,
    faint: 138,
    wall: 95,
    food: 149,
    prize: 229,
    danger: 197,
};

const PAPER: Palette = Palette {
    paper: Some(Paper {
        text: 235,
        ground: 231,
        chequer: 255,
    }),
    snakes: [
        [34, 28, 148],
        [33, 26, 117],
        [172, 130, 215],
        [134, 91, 183],
        [37, 30, 80],
        [136, 94, 179],
        [99, 55, 147],
        [168, 125, 218],
    ],
    portals: [170, 178, 37, 202, 99],
    accent: 22,
    faint: 241,
    wall: 245,
    food: 160,
    prize: 130,
    danger: 90,
};

const COLORBLIND: Palette = Palette {
    paper: Some(Paper {
        text: 255,
        ground: 233,
        chequer: 234,
    }),
    snakes: [
        [39, 26, 227],
        [214, 172, 230],
        [36, 29, 122],
        [175, 132, 225],
        [153, 110, 195],
        [166, 130, 216],
        [185, 142, 229],
        [250, 244, 255],
    ],
    portals: [43, 218, 153, 229, 250],
    accent: 39,
    faint: 246,
    wall: 242,
    food: 208,
    prize: 141,
    danger: 169,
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
