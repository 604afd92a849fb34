//! What the mouse does in a menu: it stands for the keys that would do the same. So every screen
//! with a menu takes it, with no code of its own.

use std::iter::repeat_n;

use ecsnake_core::prelude::*;

use super::mouse::{Gesture, Mouse};
use super::rect::Rect;

/// A part of a menu's row, as it was drawn.
pub(crate) struct Clickable {
    pub area: Rect,
    /// The presses of Down that take the cursor there, or of Up if it is negative.
    pub rows_down: i32,
    /// What is pressed once the cursor is there.
    pub key: Option<Key>,
}

pub(crate) fn keys_for(mouse: Mouse, clickables: &[Clickable]) -> Vec<Key> {
    match mouse.gesture {
        _ if clickables.is_empty() => Vec::new(),
        Gesture::Scroll(Direction::Up) => vec![Key::Up],
        Gesture::Scroll(Direction::Down) => vec![Key::Down],
        Gesture::Click => {
            let mut parts = clickables.iter();
            let part = parts.find(|part| part.area.contains(mouse.x, mouse.y));
            part.map(Clickable::keys).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

impl Clickable {
    fn keys(&self) -> Vec<Key> {
        let arrow = if self.rows_down < 0 {
            Key::Up
        } else {
            Key::Down
        };
        let arrows = repeat_n(arrow, self.rows_down.unsigned_abs() as usize);
        arrows.chain(self.key).collect()
    }
}
