//! Settings, scores, saved rounds and replays, kept so that they are never lost.
//!
//! Every write is atomic, and a file that games share is read and changed under a lock. A damaged
//! file is set aside, a newer one is left alone, and whatever goes wrong becomes one of the
//! [`Notices`] while play goes on. `autosave` decides when to write; `file` knows how.

mod autosave;
mod choices;
mod file;
mod local_time;
mod name;
mod progress;
mod replay;
mod round_component;
mod saves;
mod scores;
mod seed_origin;
mod settings;
mod store;
mod write_queue;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::Catalogue;

pub use autosave::finished::{
    LastResult, MatchOver, give_up_round, next_round, rename_last_result,
};
pub use autosave::progress::save_progress;
pub use autosave::unfinished::save_unfinished_round;
pub use file::atomic::{create_private, replace, replace_private};
pub use file::error::{Fault, FileError};
pub use file::list_folder;
pub use file::lock::set_aside;
pub use file::text::{Text, read_bytes};
pub use local_time::LocalTime;
pub use name::Name;
pub use replay::{read_replay, write_replay};
pub use saves::{Save, SavedAs, remove_save};
pub use scores::rules::{TableBoard, TableRules, TableSpeed, VersionedRule};
pub use scores::tables::{ScoreEntry, ScoreTable, Scores, Standing};
pub use seed_origin::SeedOrigin;
pub use settings::{LanguageChoice, Settings, SnakeLook, read_settings};
pub use store::{KnownLooks, Quota, Store};
pub use write_queue::{Notices, WriteFailed, WriteQueue};

/// What storage has to say.
pub static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Loads what the [`Store`] holds, and saves each round as it ends.
pub struct StoragePlugin(pub Store);

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone())
            .insert_resource(LocalTime(self.0.time_zone))
            .add_plugins(autosave::plugin);
    }
}
