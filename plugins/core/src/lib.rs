//! The rules of ecsnake: board, snakes, food, scoring, states, the registry and the test kit.
//!
//! This crate does no I/O. Plugins use the [`prelude`] and [`testing`], which the `ecsnake` crate
//! re-exports. [`host`] serves the crates that put the game on a screen and on a disk.

mod address;
mod answer;
mod board;
mod drawing;
mod game;
mod geometry;
mod in_round;
mod input;
mod known_rules;
mod language;
mod level;
mod lifecycle;
mod live;
mod messages;
mod outcome;
mod player;
mod progress;
mod random;
mod recorded_versions;
mod registry;
mod replay;
mod round;
mod rules_version;
mod schedules;
mod seat;
mod snake;
mod spec;
mod state;
pub mod testing;
mod tick;
mod typos;
mod vision;
mod wall_clock;

static WORDS: prelude::Catalogue = prelude::Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Everything that a plugin needs.
pub mod prelude {
    pub use crate::address::Address;
    pub use crate::answer::{Answer, Miss};
    pub use crate::board::pieces::{Edible, Food, Label, LookId, Portal, Segment, Wall};
    pub use crate::board::{Board, Tile};
    pub use crate::drawing::caption::Caption;
    pub use crate::drawing::hud::Hud;
    pub use crate::drawing::look::{Look, Role};
    pub use crate::drawing::overlay::{Overlay, Paint};
    pub use crate::drawing::snake_part::SnakePart;
    pub use crate::game::headless::{Game, Refusal};
    pub use crate::geometry::{Direction, Position, Size, SizeError};
    pub use crate::in_round::InRound;
    pub use crate::input::action::{KeyPhase, RuleAction};
    pub use crate::input::keys::{Key, KeyError};
    pub use crate::known_rules::{HealthRules, KnownRules, MoveRules};
    pub use crate::language::printable::{is_invisible, without_invisible};
    pub use crate::language::words::Catalogue;
    pub use crate::level::{Level, LevelError, LevelFault};
    pub use crate::live::local_seats::LocalSeats;
    pub use crate::messages::{Ate, Crash, Died, RoundEnded};
    pub use crate::outcome::{Cause, Death, Ending, Killer, Outcome, Ranking};
    pub use crate::player::lookahead::{Lookahead, PredictedSnake};
    pub use crate::player::pilot::Pilot;
    pub use crate::player::slow::{Answers, Reply, SlowPilot};
    pub use crate::player::view::{Snapshot, View};
    pub use crate::progress::Progress;
    pub use crate::random::{Dice, Stream};
    pub use crate::recorded_versions::RecordedVersions;
    pub use crate::registry::bot::Bot;
    pub use crate::registry::option::RuleOption;
    pub use crate::registry::recipe::GamePlugins;
    pub use crate::registry::register::Register;
    pub use crate::registry::rule::{Mode, ModeKind, Modifier, ModifierKind, Rule};
    pub use crate::registry::systems::RuleSystems;
    pub use crate::registry::titles::Titles;
    pub use crate::replay::recording::Recording;
    pub use crate::round::Round;
    pub use crate::round::commands::RoundCommands;
    pub use crate::round::tempo::Tempo;
    pub use crate::say;
    pub use crate::schedules::{Draw, Tick, TickSystems};
    pub use crate::seat::Seat;
    pub use crate::snake::{Score, Snake};
    pub use crate::spec::{Difficulty, Player, RoundSpec, SeatSetup};
    pub use crate::state::GameState;
    pub use crate::vision::Vision;
    pub use crate::wall_clock::WallClock;
}

/// Drives the game from outside: starts rounds, feeds keys, records and replays.
///
/// Only the game's own crates use this, and it may change in any release.
pub mod host {
    pub use crate::address::{mask_secrets, without_secrets};
    pub use crate::board::changes::Changes;
    pub use crate::board::pieces::{BuiltInLook, LooksInPlay};
    pub use crate::drawing::redraw::take_changes;
    pub use crate::game::game_app;
    pub use crate::game::headless::{check_replay, run_frame};
    pub use crate::input::bindings::{Action, Bindings, Hand};
    pub use crate::input::layouts::{Keyboard, latin, physical};
    pub use crate::input::presets::Preset;
    pub use crate::language::printable::printable;
    pub use crate::language::translation::{Translation, TranslationFault, Vocabulary};
    pub use crate::language::words::Language;
    pub use crate::lifecycle::start::{leave_round, start_round};
    pub use crate::lifecycle::step::{run_toward, run_until};
    pub use crate::live::clock::{FRAME, Speed, until_next_tick};
    pub use crate::live::controls::{a_person_steers, begin, press, send_action_key};
    pub use crate::live::feed::{Control, Followed, TickInput};
    pub use crate::live::feed::{feed_tick, follow_round, queue_control, stop_round};
    pub use crate::live::frames::{Animations, DrawSystems, run_draw, until_next_frame};
    pub use crate::messages::Announcement;
    pub use crate::registry::Registry;
    pub use crate::registry::entry::{Entry, Kind, SpecError};
    pub use crate::registry::recipe::Recipe;
    pub use crate::registry::register::add_bundled;
    pub use crate::replay::error::ReplayError;
    pub use crate::replay::hash::{StateHash, state_hash};
    pub use crate::replay::recording::verify;
    pub use crate::replay::resume::{begin_resuming, finish_resuming, shorten};
    pub use crate::round::{Purpose, mark_assisted, snakes};
    pub use crate::state::{set_state, state};
    pub use crate::testing::mistakes::assert_no_mistakes;
    pub use crate::typos::collect_unknown_names;
}
