//! The campaign's screens.

mod data;
mod ending;
mod map;
mod picture;
mod won;

pub(super) use map::StageMap;
pub(super) use won::WinScreen;
