//! What plugins show on the board and beside it. None of it is part of the round.

pub(crate) mod built_in;
pub(crate) mod caption;
pub(crate) mod hud;
pub(crate) mod look;
pub(crate) mod overlay;
pub(crate) mod redraw;
pub(crate) mod snake_part;
