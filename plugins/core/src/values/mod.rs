//! Layer 1: small values, which know nothing of each other's use.

pub(crate) mod edition;
pub(crate) mod fate;
pub(crate) mod geometry;
pub(crate) mod keys;
pub(crate) mod random;
pub(crate) mod scope;
pub(crate) mod seat;
pub(crate) mod stages;
pub(crate) mod state;
pub(crate) mod text;
pub(crate) mod words;
