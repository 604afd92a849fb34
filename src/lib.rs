//! Snake for the terminal, on a headless Bevy app.
//!
//! Give [`run`] a plugin, and you have the whole game with your modes, modifiers and bots in it:
//!
//! ```no_run
//! use bevy_app::App;
//! use ecsnake::prelude::*;
//!
//! fn plugin(app: &mut App) {
//!     app.register_modifier(Modifier::new("calm", "Calm", "Changes nothing yet"));
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     ecsnake::run(plugin)
//! }
//! ```
//!
//! The [`prelude`] has what a plugin needs, and [`testing`] plays it on a mocked clock.

mod cli;
mod commands;
mod failure;
mod game;
mod levels;
mod request;

use std::{process::ExitCode, sync::Arc};

use bevy_app::Plugin;

#[doc(inline)]
pub use ecsnake_core::{prelude, testing};
pub use game::BundledPlugins;

/// Runs the command line with your plugin added to the game's own. Return the result from `main`.
///
/// `sim` builds one app for each thread, so the plugin's `build` may be called more than once.
#[must_use]
pub fn run(plugin: impl Plugin) -> ExitCode {
    commands::run(&game::Game::new(Arc::new(plugin))).unwrap_or_else(failure::Failure::report)
}

/// Compiles and runs the code in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/plugins.md")]
    mod plugins {}
    #[doc = include_str!("../docs/testing.md")]
    mod testing {}
}
