//! A top ten for each set of rules.

mod file;
pub(crate) mod rules;
pub(crate) mod tables;
