//! Settings, scores, saved rounds and replays, kept so that they are never lost.
//!
//! Every write is locked and atomic. A damaged file is set aside, a newer one is left alone, and
//! whatever goes wrong becomes one of the [`Notices`] while play goes on.

mod autosave;
mod choices;
mod disk;
mod error;
mod format;
mod progress;
mod replay;
mod saves;
mod scores;
mod settings;
mod store;
mod text;
mod write_queue;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::Catalogue;

pub use autosave::{LastResult, rename_last_result, save_unfinished_round};
pub use disk::replace;
pub use error::{Fault, FileError};
pub use replay::{read_replay, write_replay};
pub use saves::{MOST_SAVES, Save, SaveId};
pub use scores::{ScoreEntry, ScoreTable, Scores, level_name, table_name};
pub use settings::{LanguageChoice, Name, Settings, SnakeLook, Theme, read_settings};
pub use store::Store;
pub use text::Text;
pub use write_queue::{Notices, WriteQueue};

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
            .add_plugins(autosave::plugin);
    }
}
