//! The rules of ecsnake: board, snakes, food, scoring, states, the registry and the test kit.
//!
//! This crate does no I/O. Plugins use the [`prelude`] and [`testing`], which the `ecsnake` crate
//! re-exports. [`host`] serves the crates that put the game on a screen and on a disk.

mod app;
mod bevy_internals;
mod board;
mod compass;
mod drawing;
mod drivers;
mod geometry;
mod headless;
mod keys;
mod language;
mod model;
mod random;
mod registry;
mod replay;
mod round;
mod setup;
mod snake;
mod spec;
mod steering;
pub mod testing;
mod tick;

static WORDS: prelude::Catalogue = prelude::Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Everything that a plugin needs.
pub mod prelude {
    pub use crate::board::pieces::InRound;
    pub use crate::board::pieces::{Edible, Food, Label, LookId, Portal, Segment, Wall};
    pub use crate::board::vision::Vision;
    pub use crate::board::{Board, Tile};
    pub use crate::compass::Compass;
    pub use crate::drawing::caption::Caption;
    pub use crate::drawing::hud::{Hud, PanelItem};
    pub use crate::drawing::look::{Look, Role};
    pub use crate::drawing::overlay::{Overlay, Paint};
    pub use crate::drawing::snake_part::SnakePart;
    pub use crate::drivers::local_seats::LocalSeats;
    pub use crate::geometry::{Direction, Position, Size, SizeError};
    pub use crate::headless::{Game, Refusal};
    pub use crate::keys::action::{KeyPhase, RuleAction};
    pub use crate::keys::key::{Key, KeyError};
    pub use crate::language::printable::without_invisible;
    pub use crate::language::words::Catalogue;
    pub use crate::model::game::ModeModel;
    pub use crate::model::lookahead::{Lookahead, PredictedSnake};
    pub use crate::random::{Dice, Stream};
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
    pub use crate::round::messages::{Ate, Crash, Died, RoundEnded};
    pub use crate::round::progress::Progress;
    pub use crate::round::schedules::{Draw, Tick, TickSystems};
    pub use crate::round::state::GameState;
    pub use crate::round::tempo::Tempo;
    pub use crate::round::wall_clock::WallClock;
    pub use crate::say;
    pub use crate::snake::answer::{Answer, Miss};
    pub use crate::snake::outcome::{Cause, Death, Ending, Killer, Outcome, Ranking};
    pub use crate::snake::{Score, Snake};
    pub use crate::spec::address::Address;
    pub use crate::spec::level::{Level, LevelError, LevelFault};
    pub use crate::spec::position::{Placement, StartPosition, StartingSnake};
    pub use crate::spec::seat::Seat;
    pub use crate::spec::versions::RecordedVersions;
    pub use crate::spec::{Difficulty, Player, RoundSpec, SeatSetup};
    pub use crate::steering::known_rules::{
        FoodRules, HealthRules, KnownRules, MoveRules, Shrinking,
    };
    pub use crate::steering::pilot::Pilot;
    pub use crate::steering::slow::{Answers, Reply, SlowPilot};
    pub use crate::steering::view::{Snapshot, View};
}

/// Drives the game from outside: starts rounds, feeds keys, records and replays.
///
/// Only the game's own crates use this, and it may change in any release.
pub mod host {
    pub use crate::app::game_app;
    pub use crate::board::changes::Changes;
    pub use crate::board::pieces::{BuiltInLook, LooksInPlay};
    pub use crate::drawing::redraw::take_changes;
    pub use crate::drivers::clock::{FRAME, Speed, until_next_tick};
    pub use crate::drivers::controls::{People, a_person_steers, begin, press, send_action_key};
    pub use crate::drivers::feed::{Followed, TickInput};
    pub use crate::drivers::feed::{
        feed_tick, follow_round, queue_control, seat_followers, stop_round,
    };
    pub use crate::drivers::frames::{Animations, DrawSystems, run_draw, until_next_frame};
    pub use crate::drivers::step::{run_toward, run_until};
    pub use crate::headless::{check_replay, run_frame};
    pub use crate::keys::bindings::{Action, Bindings, Hand};
    pub use crate::keys::layouts::{Keyboard, latin, physical};
    pub use crate::keys::presets::Preset;
    pub use crate::language::printable::{is_invisible, printable};
    pub use crate::language::translation::{Translation, TranslationFault, Vocabulary};
    pub use crate::language::words::Language;
    pub use crate::model::game::ModelGame;
    pub use crate::registry::Registry;
    pub use crate::registry::entry::{Entry, Kind, SpecError};
    pub use crate::registry::recipe::Recipe;
    pub use crate::registry::register::add_bundled;
    pub use crate::replay::error::ReplayError;
    pub use crate::replay::hash::{StateHash, state_hash};
    pub use crate::replay::recording::verify;
    pub use crate::replay::resume::{begin_resuming, finish_resuming, shorten};
    pub use crate::round::messages::Announcement;
    pub use crate::round::purpose::Purpose;
    pub use crate::round::state::{set_state, state};
    pub use crate::round::{mark_assisted, snakes};
    pub use crate::setup::fresh::add_to_rounds;
    pub use crate::setup::start::{leave_round, start_round};
    pub use crate::spec::address::{mask_secrets, without_secrets};
    pub use crate::spec::typos::collect_unknown_names;
    pub use crate::steering::controller::Control;
    pub use crate::testing::mistakes::assert_no_mistakes;
}
