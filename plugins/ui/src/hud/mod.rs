//! What is shown round the board: the side panel and the bottom line.

pub(crate) mod hint;
pub(crate) mod keys;
pub(crate) mod panel;
pub(crate) mod scene;
