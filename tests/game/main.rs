//! The whole game: on the mocked clock with an emulated screen, and as real processes.
//! It is one binary, because each would take seconds to link.

mod combinations;
mod commands;
mod drawing;
mod field;
mod fixtures;
mod gliding;
mod keys;
mod languages;
mod layers;
mod level_files;
mod mutations;
mod outsiders;
mod panel;
#[cfg(unix)]
mod panics;
mod pieces;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod pty;
mod replays;
mod saves;
mod scores;
mod screens;
mod servers;
#[cfg(feature = "server")]
mod serving;
mod settings;
mod simulations;
mod soak;
mod support;
#[cfg(unix)]
mod terminals;
