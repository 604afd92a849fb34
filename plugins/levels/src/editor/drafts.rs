//! Unsaved drawings, kept when the game closes on them.
//!
//! A draft is the file `LEVEL-CONTENTS.json`, where the first part is a hash of the level's path
//! and the second a hash of the draft. So two editors of one level never write over each other,
//! and even a damaged draft shows which level it belongs to.
//!
//! An earlier release wrote `LEVEL.txt`: the level's path, its title and its rows, a line each.

use std::cmp::Reverse;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{fs, io};

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::grid::LevelGrid;

const FORMAT: &str = "ecsnake-draft";
const VERSION: u32 = 1;

/// A hash of a file's bytes, to tell whether it has changed.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub(super) struct Checksum(u64);

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    /// Where the draft itself is kept.
    pub file: PathBuf,
    /// The level's file, which may not exist yet.
    pub level: PathBuf,
    /// Of the level's file when the drawing began, if that is known.
    pub based_on: Option<Checksum>,
    pub grid: LevelGrid,
}

/// A draft that could not be read. Only the player removes it.
#[derive(Clone)]
pub(super) struct DamagedDraft {
    pub file: PathBuf,
}

impl DamagedDraft {
    pub fn report(&self) -> String {
        say!("draft-damaged", path = self.file.display())
    }
}

/// The newest first.
#[derive(Default)]
pub(super) struct Drafts {
    pub readable: Vec<Draft>,
    pub damaged: Vec<DamagedDraft>,
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    format: String,
    version: u32,
    level: String,
    based_on: Option<Checksum>,
    title: String,
    rows: Vec<String>,
}

impl Drafts {
    pub fn all(folders: &Folders) -> Self {
        Self::starting_with(folders, "")
    }

    pub fn of_level(folders: &Folders, level: &Path) -> Self {
        Self::starting_with(folders, &prefix_for(level))
    }

    fn starting_with(folders: &Folders, prefix: &str) -> Self {
        let mut drafts = Self::default();
        let mut files = list_folder(folder(folders));
        files.retain(|file| is_draft(file, prefix));
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|data| data.modified()).ok())
        });

        for file in files {
            match read(&file) {
                Some(draft) => drafts.readable.push(draft),
                None => drafts.damaged.push(DamagedDraft { file }),
            }
        }
        drafts
    }
}

/// Writes a draft, and returns where.
pub(super) fn keep(
    folders: &Folders,
    level: &Path,
    based_on: Option<Checksum>,
    grid: &LevelGrid,
) -> io::Result<PathBuf> {
    let text = serde_json::to_string_pretty(&DraftFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        level: level.to_string_lossy().into_owned(),
        based_on,
        title: grid.title.clone(),
        rows: grid.to_rows(),
    })?;

    let Checksum(contents) = Checksum::of(text.as_bytes());
    let name = format!("{}-{contents:016x}.json", prefix_for(level));
    let file = folder(folders).join(name);
    write_text(&file, &text)?;
    Ok(file)
}

/// Removes a draft that is no longer needed. One that will not go is only offered again.
pub(super) fn discard(file: &Path) {
    fs::remove_file(file).ok();
}

fn folder(folders: &Folders) -> PathBuf {
    folders.plugin("drafts")
}

/// Drafts that are already on disk are named by this very hash.
fn prefix_for(level: &Path) -> String {
    let hash = Stream::new(0, &level.to_string_lossy()).bits();
    format!("{hash:016x}")
}

fn is_draft(file: &Path, prefix: &str) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(prefix) && (name.ends_with(".json") || name.ends_with(".txt"))
}

fn read(file: &Path) -> Option<Draft> {
    let text = read_text(file).ok()?;
    let stored = if file.extension()? == "txt" {
        parse_lines(&text)?
    } else {
        serde_json::from_str(&text).ok()?
    };
    if stored.format != FORMAT || stored.version > VERSION {
        return None;
    }

    Some(Draft {
        file: file.to_owned(),
        level: stored.level.into(),
        based_on: stored.based_on,
        grid: LevelGrid::from_rows(&stored.title, &stored.rows)?,
    })
}

/// Reads the earlier release's form.
fn parse_lines(text: &str) -> Option<DraftFile> {
    let mut lines = text.lines().map(str::to_owned);
    Some(DraftFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        level: lines.next()?,
        based_on: None,
        title: lines.next()?,
        rows: lines.collect(),
    })
}
