//! Colours: the themes, and the look that one adds up to on this terminal.

pub(crate) mod palette;
pub(crate) mod skin;
