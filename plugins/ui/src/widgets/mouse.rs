//! The mouse, as a screen hears of it.

use ecsnake_core::prelude::Direction;

/// What the mouse did, and over which character.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Mouse {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
    /// What it did.
    pub gesture: Gesture,
}

/// What a mouse can do.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Gesture {
    /// The left button went down.
    Click,
    /// The right button went down.
    RightClick,
    /// It moved with a button down.
    Drag,
    /// The button came up.
    Release,
    /// The wheel turned.
    Scroll(Direction),
}
