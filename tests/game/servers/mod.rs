//! Battlesnake bots, on servers that each test starts on loopback.

mod addresses;
mod connections;
mod mock;
mod positions;
mod protocol;
mod requests;

/// Gives a bot so long that a busy machine cannot make it late.
const PATIENT: &str = "--mode battlesnake --option timeout=10000";
