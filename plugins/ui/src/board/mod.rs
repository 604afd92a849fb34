//! Draws the board, at every size of cell.

pub(crate) mod cells;
pub(crate) mod figure;
mod large;
pub(crate) mod layout;
pub(crate) mod small;
pub(crate) mod thumbnail;
pub(crate) mod trail;
