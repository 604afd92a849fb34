//! Replay files, for programs that step a game of their own.

use std::{io, path::Path};

use ecsnake_core::prelude::Recording;

/// Reads a replay. The error names the file, and what is wrong with it.
pub fn read_replay(path: impl AsRef<Path>) -> io::Result<Recording> {
    ecsnake_storage::read_replay(path.as_ref()).map_err(|error| io::Error::other(error.to_string()))
}

/// Writes a replay that `ecsnake replay` can play.
pub fn write_replay(path: impl AsRef<Path>, recording: &Recording) -> io::Result<()> {
    ecsnake_storage::write_replay(path.as_ref(), recording)
        .map_err(|error| io::Error::other(error.to_string()))
}
