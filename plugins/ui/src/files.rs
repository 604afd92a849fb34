//! Files of a plugin's own, kept as safely as the game's.

use std::io;
use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use ecsnake_storage::{FileError, Store, Text, WriteQueue};

const MOST_BYTES: u64 = 8 << 20;

fn plain(error: FileError) -> io::Error {
    let kind = if error.is_missing() {
        io::ErrorKind::NotFound
    } else {
        io::ErrorKind::Other
    };
    io::Error::new(kind, error.to_string())
}

/// The folder for a plugin's files, unless this is a game with no screen. It may not exist yet.
pub fn plugin_folder(world: &World, id: &str) -> Option<PathBuf> {
    world
        .get_resource::<Store>()
        .map(|store| store.plugin_folder(id))
}

/// The folder of the player's own levels, unless this is a game with no screen.
pub fn levels_folder(world: &World) -> Option<PathBuf> {
    world.get_resource::<Store>().map(Store::levels_folder)
}

/// Offers a level from now on, in place of any of its id that does not come with the game.
pub fn offer_level(world: &mut World, level: Level) {
    world.resource_mut::<Registry>().put_level(level.into());
}

/// Stops offering the level of this id, unless it comes with the game.
pub fn withdraw_level(world: &mut World, id: &str) {
    world.resource_mut::<Registry>().remove_level(id);
}

/// A text file of up to 8 MiB. Any error here names the file.
pub fn read_text(path: impl AsRef<Path>) -> io::Result<String> {
    Text::read(path.as_ref(), MOST_BYTES)
        .and_then(Text::strict)
        .map_err(plain)
}

/// Replaces a file in one step, making its folder if need be.
pub fn write_text(path: impl AsRef<Path>, text: &str) -> io::Result<()> {
    write_bytes(path, text.as_bytes())
}

/// The same, for a file that need not be UTF-8.
pub fn write_bytes(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    ecsnake_storage::replace(path.as_ref(), bytes).map_err(plain)
}

/// Reads a replay.
pub fn read_replay(path: impl AsRef<Path>) -> io::Result<Recording> {
    ecsnake_storage::read_replay(path.as_ref()).map_err(plain)
}

/// Writes a replay that `ecsnake replay` can play.
pub fn write_replay(path: impl AsRef<Path>, recording: &Recording) -> io::Result<()> {
    ecsnake_storage::write_replay(path.as_ref(), recording).map_err(plain)
}

/// Writes a replay, unless the one at that path has as much `merit` or more. The two are compared
/// under a lock, so another game's best run is never lost.
///
/// The screen does not wait for it, and the player is told if it fails.
pub fn keep_best_replay<Merit: Ord + 'static>(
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
