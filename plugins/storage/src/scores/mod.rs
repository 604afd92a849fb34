//! A table of scores for each set of rules.

mod file;
pub(crate) mod rules;
pub(crate) mod tables;
