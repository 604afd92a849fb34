//! To the terminal: systems draw on a canvas, and what changed becomes bytes.

pub(crate) mod canvas;
mod cell;
pub(crate) mod code;
pub(crate) mod render;
pub(crate) mod style;
pub(crate) mod text;
mod writer;
