//! What a screen is, and how one leads to another.

pub(crate) mod entries;
pub(crate) mod screen;
pub(crate) mod stack;
