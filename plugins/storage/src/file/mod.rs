//! What every stored file has in common: how it is read, locked and replaced.

pub(crate) mod atomic;
pub(crate) mod error;
pub(crate) mod json;
pub(crate) mod lock;
pub(crate) mod text;

use std::fs;
use std::path::{Path, PathBuf};

/// The paths in a folder, in no order. One that cannot be read has none.
pub fn list_folder(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}
