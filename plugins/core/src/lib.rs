//! The rules of ecsnake: board, snakes, food, scoring, states, the registry and the test kit.
//!
//! This crate does no I/O. Plugins use the [`prelude`] and [`testing`], which the `ecsnake` crate
//! re-exports. [`host`] serves the crates that put the game on a screen and on a disk.

mod board;
mod effects;
mod facts;
mod geometry;
mod hud;
mod level;
mod pieces;
mod pilot;
mod play;
mod progress;
mod random;
mod registry;
mod round;
mod snake;
pub mod testing;
mod text;
mod tick;

use bevy_app::{App, Plugin};

/// Everything that a plugin needs.
pub mod prelude {
    pub use crate::board::{Board, Tile};
    pub use crate::effects::Effects;
    pub use crate::facts::{Ate, Died, RoundEnded};
    pub use crate::geometry::{Direction, Position, Size, SizeError};
    pub use crate::hud::Hud;
    pub use crate::level::{Level, LevelError, LevelFault};
    pub use crate::pieces::{Edible, Food, InRound, Label, LookId, Portal, Segment, Wall};
    pub use crate::pilot::{Pilot, View};
    pub use crate::play::keys::{Key, KeyError};
    pub use crate::play::state::GameState;
    pub use crate::progress::Progress;
    pub use crate::random::{Dice, Stream};
    pub use crate::registry::Register;
    pub use crate::registry::bot::Bot;
    pub use crate::registry::look::{Look, Role};
    pub use crate::registry::option::RuleOption;
    pub use crate::registry::rule::{Mode, ModeKind, Modifier, ModifierKind, Ranking, Rule};
    pub use crate::round::spec::{Difficulty, Player, RoundSpec};
    pub use crate::round::{Ending, Outcome, Round};
    pub use crate::snake::{Cause, Death, Score, Seat, Snake};
    pub use crate::tick::difficulty::Tempo;
    pub use crate::tick::{Tick, TickSystems};
}

/// Drives the game from outside: starts rounds, feeds keys, records and replays.
///
/// Only the game's own crates use this, and it may change in any release.
pub mod host {
    pub use crate::board::changes::{Changes, take_changes};
    pub use crate::facts::Announcement;
    pub use crate::pieces::LooksInPlay;
    pub use crate::play::bindings::{Action, Bindings, Hand};
    pub use crate::play::clock::{FRAME, Speed, until_next_tick};
    pub use crate::play::controls::{KeyRouter, a_person_steers, begin, press};
    pub use crate::play::layouts::{latin, physical};
    pub use crate::play::presets::Preset;
    pub use crate::play::state::{set_state, state};
    pub use crate::registry::{Entry, Kind, Registry, SpecError};
    pub use crate::round::hash::{StateHash, state_hash};
    pub use crate::round::headless::{Headless, run_until};
    pub use crate::round::recording::{Recording, ReplayError};
    pub use crate::round::snakes;
    pub use crate::round::start::{Purpose, leave_round, start_round};
    pub use crate::text::printable;
}

/// The rules, the registry, the game states and the clock.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            registry::plugin,
            pieces::plugin,
            facts::plugin,
            round::plugin,
            tick::plugin,
            play::plugin,
        ));
    }
}
