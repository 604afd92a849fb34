//! Files of a plugin's own, kept as safely as the game's.

use std::io;
use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_storage::{FileError, Store, Text, WriteQueue};

/// A level of 1000x1000 takes 1 MiB, or 3 MiB if a word processor has chosen its spaces.
const MOST_BYTES: u64 = 8 << 20;

/// Where a plugin's files go. A game with no screen does not have this resource.
#[derive(Resource)]
pub struct Folders(pub(crate) Store);

impl Folders {
    /// The folder of the plugin with this id. It may not exist yet.
    pub fn plugin(&self, id: &str) -> PathBuf {
        self.0.plugin_folder(id)
    }

    /// The folder of the player's own levels.
    pub fn levels(&self) -> PathBuf {
        self.0.levels_folder()
    }
}

fn to_io_error(error: FileError) -> io::Error {
    let kind = if error.is_missing() {
        io::ErrorKind::NotFound
    } else {
        io::ErrorKind::Other
    };
    io::Error::new(kind, error.to_string())
}

/// A text file of up to 8 MiB. Any error here names the file.
pub fn read_text(path: impl AsRef<Path>) -> io::Result<String> {
    Text::read(path.as_ref(), MOST_BYTES)
        .and_then(Text::strict)
        .map_err(to_io_error)
}

/// The same, for a file that need not be UTF-8.
pub fn read_bytes(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    ecsnake_storage::read_bytes(path.as_ref(), MOST_BYTES).map_err(to_io_error)
}

/// Replaces a file in one step, making its folder if need be.
pub fn write_text(path: impl AsRef<Path>, text: &str) -> io::Result<()> {
    write_bytes(path, text.as_bytes())
}

/// The same, for a file that need not be UTF-8.
pub fn write_bytes(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    ecsnake_storage::replace(path.as_ref(), bytes).map_err(to_io_error)
}

/// Reads a replay.
pub fn read_replay(path: impl AsRef<Path>) -> io::Result<Recording> {
    ecsnake_storage::read_replay(path.as_ref()).map_err(to_io_error)
}

/// Writes a replay that `ecsnake replay` can play.
pub fn write_replay(path: impl AsRef<Path>, recording: &Recording) -> io::Result<()> {
    ecsnake_storage::write_replay(path.as_ref(), recording).map_err(to_io_error)
}

pub(crate) fn keep_best_replay<Merit: Ord + 'static>(
    world: &mut World,
    path: PathBuf,
    recording: Recording,
    merit: fn(&Recording) -> Merit,
) {
    let write = move |store: &Store, notices: &mut _| {
        let is_as_good = |stored: &Recording| merit(stored) >= merit(&recording);
        store.replace_replay_unless(&path, &recording, is_as_good, notices)
    };
    WriteQueue::push(world, "replay", write, |_, _| {});
}
