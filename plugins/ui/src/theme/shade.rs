//! What the colours of the terminal's palette look like.

/// The levels of red, green and blue in the palette's 6x6x6 cube.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Below this luma, white text is easier to read than black.
const DARK: f32 = 112.0;

/// Red, green and blue. The first sixteen colours follow the user's scheme, so they are unknown.
pub(super) fn rgb(index: u8) -> Option<[u8; 3]> {
    match index {
        ..16 => None,
        16..232 => {
            let place = usize::from(index - 16);
            Some([place / 36, place / 6 % 6, place % 6].map(|level| CUBE_LEVELS[level]))
        }
        232.. => Some([8 + 10 * (index - 232); 3]),
    }
}

/// By the luma of Rec. 601.
pub(super) fn is_dark(index: u8) -> bool {
    rgb(index).is_some_and(|rgb| {
        let [red, green, blue] = rgb.map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue < DARK
    })
}
