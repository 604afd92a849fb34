//! What is shown round the board: the side panel and the bottom line.

pub(crate) mod bottom;
pub(crate) mod data;
pub(crate) mod hint;
pub(crate) mod keys;
pub(crate) mod legend;
mod numbers;
pub(crate) mod panel;
mod row;
mod seats;
