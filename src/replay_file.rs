//! Replay files that are named on the command line.

use std::path::Path;

use ecsnake_core::prelude::{Game, Recording};
use ecsnake_storage::read_replay;

use crate::failure::Failure;

/// Reads a replay, and plays it to its end in this game to see that it comes out as recorded.
pub(crate) fn read_verified(game: &mut Game, file: &Path) -> Result<Recording, Failure> {
    let recording = read_replay(file)?;
    game.verify(&recording)
        .map_err(|refusal| blame(file, refusal))?;
    Ok(recording)
}

pub(crate) fn blame(file: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!("{}: {cause}", file.display()))
}
