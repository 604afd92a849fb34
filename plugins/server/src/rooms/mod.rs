//! Rooms: guests who play round after round together.
//!
//! A [`leader`] runs the round in a headless game, and writes each tick's input to the [`room`].
//! Each guest's own app reads that, and plays the same round.

pub(crate) mod leader;
pub(crate) mod plan;
pub(crate) mod room;
pub(crate) mod runner;
mod seating;
pub(crate) mod seats;
mod steering;
#[cfg(test)]
mod tests;
