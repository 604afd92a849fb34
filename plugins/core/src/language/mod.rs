//! Text for people: in their language, and safe to print.

pub(crate) mod printable;
pub(crate) mod words;
