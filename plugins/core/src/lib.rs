//! The rules of ecsnake: board, snakes, food, scoring, states, the registry and the test kit.
//!
//! This crate does no I/O. Plugins use the [`prelude`] and [`testing`], which the `ecsnake` crate
//! re-exports. [`host`] serves the crates that put the game on a screen and on a disk.
//!
//! Each folder is a layer that uses only those before it: `values`, `data`, `board`, `round`,
//! `tick`, `registry`, `drive`, `play`, `game` and `testing`.

mod board;
mod data;
mod drive;
mod game;
mod play;
mod registry;
mod round;
pub mod testing;
mod tick;
mod values;

pub use game::CorePlugin;

static WORDS: prelude::Catalogue = prelude::Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Everything that a plugin needs.
pub mod prelude {
    pub use crate::board::{Board, Tile};
    pub use crate::data::action::{KeyPhase, RuleAction};
    pub use crate::data::facts::{Ate, Crash, Died, RoundEnded};
    pub use crate::data::hud::Hud;
    pub use crate::data::level::{Level, LevelError, LevelFault};
    pub use crate::data::look::{Look, Role};
    pub use crate::data::overlay::{Overlay, Paint};
    pub use crate::data::pieces::{Edible, Food, Label, LookId, Portal, Segment, Wall};
    pub use crate::data::progress::Progress;
    pub use crate::data::snake::{Score, Snake};
    pub use crate::data::spec::{Difficulty, Player, RoundSpec};
    pub use crate::data::tempo::Tempo;
    pub use crate::drive::recording::Recording;
    pub use crate::game::headless::{Game, Refusal};
    pub use crate::registry::bot::Bot;
    pub use crate::registry::option::RuleOption;
    pub use crate::registry::register::Register;
    pub use crate::registry::rule::{Mode, ModeKind, Modifier, ModifierKind, Ranking, Rule};
    pub use crate::round::Round;
    pub use crate::round::effects::RoundCommands;
    pub use crate::round::lookahead::{Lookahead, PredictedSnake};
    pub use crate::round::pilot::Pilot;
    pub use crate::round::slow::{Answers, Reply, SlowPilot};
    pub use crate::round::view::{Snapshot, View};
    pub use crate::say;
    pub use crate::values::fate::{Cause, Death, Ending, Outcome};
    pub use crate::values::geometry::{Direction, Position, Size, SizeError};
    pub use crate::values::keys::{Key, KeyError};
    pub use crate::values::random::{Dice, Stream};
    pub use crate::values::scope::InRound;
    pub use crate::values::seat::Seat;
    pub use crate::values::stages::{Draw, Tick, TickSystems};
    pub use crate::values::state::GameState;
    pub use crate::values::words::Catalogue;
}

/// Drives the game from outside: starts rounds, feeds keys, records and replays.
///
/// Only the game's own crates use this, and it may change in any release.
pub mod host {
    pub use crate::data::changes::Changes;
    pub use crate::data::facts::Announcement;
    pub use crate::data::pieces::LooksInPlay;
    pub use crate::drive::advance::{run_toward, run_until};
    pub use crate::drive::hash::{StateHash, state_hash};
    pub use crate::drive::recording::{ReplayError, begin_resuming, finish_resuming, verify};
    pub use crate::drive::start::{leave_round, start_round};
    pub use crate::game::games::Games;
    pub use crate::game::headless::{Recipe, check_replay, run_frame};
    pub use crate::play::bindings::{Action, Bindings, Hand};
    pub use crate::play::clock::{
        Animations, DrawSystems, FRAME, Speed, run_draw, until_next_frame, until_next_tick,
    };
    pub use crate::play::controls::{a_person_steers, begin, press, strike};
    pub use crate::play::layouts::{latin, physical};
    pub use crate::play::presets::Preset;
    pub use crate::registry::Registry;
    pub use crate::registry::entry::{Entry, Kind, SpecError};
    pub use crate::registry::register::add_bundled;
    pub use crate::round::{Purpose, snakes, take_changes};
    pub use crate::values::state::{set_state, state};
    pub use crate::values::text::printable;
    pub use crate::values::words::Language;
}
