//! Starting the rounds of a player.

pub(crate) mod seeds;
