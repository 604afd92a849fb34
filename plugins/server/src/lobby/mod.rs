//! Who is here, and which rooms there are.

pub(crate) mod admission;
pub(crate) mod roster;
pub(crate) mod visit;
