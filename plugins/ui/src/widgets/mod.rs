//! The parts that screens are drawn with.

pub(crate) mod menu;
pub(crate) mod paint;
pub(crate) mod rect;
