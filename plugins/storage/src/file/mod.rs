//! What every stored file has in common: how it is read, locked and replaced.

pub(crate) mod atomic;
pub(crate) mod error;
pub(crate) mod json;
pub(crate) mod lock;
pub(crate) mod text;
