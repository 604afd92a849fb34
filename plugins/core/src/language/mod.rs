//! Text for people: in their language, and safe to print.

mod bundle;
pub(crate) mod printable;
mod references;
pub(crate) mod translation;
pub(crate) mod words;
