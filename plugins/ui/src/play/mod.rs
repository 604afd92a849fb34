//! What a live round has besides its moves.

pub(crate) mod bell;
pub(crate) mod countdown;
pub(crate) mod pause;
pub(crate) mod skip;
