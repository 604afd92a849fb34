//! To the terminal: systems draw on a canvas, and what changed becomes bytes.

pub(crate) mod canvas;
pub(crate) mod cell;
pub(crate) mod code;
pub(crate) mod modes;
pub(crate) mod render;
pub(crate) mod style;
pub(crate) mod text;
mod writer;
