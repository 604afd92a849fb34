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
//! The [`prelude`] has what a plugin needs, [`screen`] adds screens, and [`testing`] plays both on a
//! mocked clock.

mod cli;
mod commands;
mod failure;
mod game;
#[doc(hidden)]
pub mod headless;
mod help;
mod levels;
mod plugin_commands;
mod replay_file;
mod request;
mod seats;

use std::process::ExitCode;

use bevy_app::Plugin;
use ecsnake_storage::WORDS;

#[doc(inline)]
pub use ecsnake_core::prelude;
#[doc(inline)]
pub use ecsnake_ui::screen_api as screen;
#[doc(inline)]
pub use ecsnake_ui::screen_api::{read_replay, write_replay};
pub use game::BundledPlugins;

/// Tests on a mocked clock: draw a board, play it, and compare it with another drawing.
///
/// ```
/// use ecsnake::{prelude::*, testing::TestGame};
///
/// let mut game = TestGame::from_picture(
///     "o o > . #
///      . . * . #",
/// );
///
/// game.press(Key::Down).tick(1);
/// game.assert_board(
///     "o o o ? #
///      ? ? v ? #", // The next food may be on any free cell.
/// );
/// assert_eq!(game.score(), 10);
///
/// game.press(Key::Right).tick(2);
/// assert_eq!(game.cause_of_death(), Some(Cause::Wall));
/// ```
///
/// | In a picture | Means |
/// |---|---|
/// | `.` `#` `*` | Nothing, a wall, food |
/// | `^` `>` `v` `<` | A head, and its heading |
/// | `o`, then `b` to `h` | The body of the first snake, then of each other |
/// | `1` to `9` | The first snake's body, numbered from the neck where a coil is ambiguous |
/// | `%` | A portal; they pair up in reading order |
/// | `?` | Anything, in an expected picture |
/// | Any other | What [`Builder::legend`](testing::Builder::legend) says; shown as the first ASCII glyph of its look, or `+` |
///
/// Spaces and blank lines are ignored. The border is not drawn.
pub mod testing {
    pub use ecsnake_core::testing::{Builder, TestGame};
    pub use ecsnake_ui::{AppBuilder, TestApp};
}

/// Runs the command line with your plugin added to the game's own. Return the result from `main`.
///
/// Its `build` is called again for each round, so keep that quick.
#[must_use]
pub fn run(plugin: impl Plugin) -> ExitCode {
    game::build(plugin)
        .and_then(commands::run)
        .unwrap_or_else(failure::Failure::report)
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
    #[doc = include_str!("../docs/screens.md")]
    mod screens {}
}
