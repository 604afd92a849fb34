//! A model of the rules, with no ECS, for bots to search on and for learners to train on.
//!
//! The systems are the game. `tests/rules/model.rs` holds this to the same rounds as theirs.

mod crashes;
mod food;
pub(crate) mod game;
pub(crate) mod lookahead;
mod movement;
mod opening;
