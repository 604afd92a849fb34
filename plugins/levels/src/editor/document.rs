//! The file that is being edited: reading it, and saving it without harming anyone's work.

use std::io;
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::drafts::{self, Checksum, Draft};
use super::grid::{LONGEST_SIDE, LevelGrid};
use crate::file::{LevelFile, level_id};

pub(super) struct Document {
    pub path: PathBuf,
    /// The file as it was last read or written. A new level's is empty.
    file: LevelFile,
    /// The drawing that it held then.
    pub saved: LevelGrid,
    /// Of the file that the drawing began from, which for a draft may be an older one.
    based_on: Option<Checksum>,
    /// The draft that the drawing takes the place of.
    draft: Option<PathBuf>,
}

/// Why saving might destroy something.
pub(super) enum Conflict {
    FileHasChanged,
    /// The draft does not say which file it began from.
    FileMayHaveChanged,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, String> {
        let path = std::path::absolute(path).map_err(|error| error.to_string())?;
        let file = read_or_empty(&path).map_err(|error| error.to_string())?;

        let saved = if file.is_blank() {
            LevelGrid::blank(&level_id(&path))
        } else {
            let level = file.parse()?.level;
            LevelGrid::from_rows(level.title(), level.rows())
                .ok_or_else(|| say!("too-large-to-edit", side = LONGEST_SIDE))?
        };

        Ok(Self {
            based_on: Some(Checksum::of(file.bytes())),
            draft: None,
            path,
            file,
            saved,
        })
    }

    pub fn id(&self) -> String {
        level_id(&self.path)
    }

    /// Notes that the drawing goes on from this draft.
    pub fn resume(&mut self, draft: &Draft) {
        self.based_on = draft.based_on;
        self.draft = Some(draft.file.clone());
    }

    pub fn conflict(&self) -> Option<Conflict> {
        let Ok(on_disk) = read_or_empty(&self.path) else {
            return Some(Conflict::FileHasChanged);
        };
        match self.based_on {
            _ if on_disk.is_blank() => None,
            Some(checksum) if checksum == Checksum::of(on_disk.bytes()) => None,
            Some(_) => Some(Conflict::FileHasChanged),
            None => Some(Conflict::FileMayHaveChanged),
        }
    }

    /// Returns the level that it wrote.
    pub fn save(&mut self, grid: &LevelGrid) -> Result<Level, String> {
        let level = grid
            .to_level(&self.id())
            .map_err(|fault| fault.to_string())?;

        let needs_name = self.file.is_blank() || grid.title != self.saved.title;
        let name = needs_name.then_some(grid.title.as_str());
        let file = self.file.rewritten(name, &grid.to_rows())?;
        write_bytes(&self.path, file.bytes()).map_err(|error| error.to_string())?;

        self.based_on = Some(Checksum::of(file.bytes()));
        self.file = file;
        self.saved = grid.clone();
        self.discard_draft();
        Ok(level)
    }

    /// The draft that the drawing came from goes only once the new one is on disk.
    pub fn keep_draft(&mut self, folders: &Folders, grid: &LevelGrid) -> io::Result<()> {
        let kept = drafts::keep(folders, &self.path, self.based_on, grid)?;
        if self.draft.as_ref() != Some(&kept) {
            self.discard_draft();
        }
        self.draft = Some(kept);
        Ok(())
    }

    pub fn discard_draft(&mut self) {
        if let Some(file) = self.draft.take() {
            drafts::discard(&file);
        }
    }
}

fn read_or_empty(path: &Path) -> io::Result<LevelFile> {
    match LevelFile::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Ok(LevelFile::with_bytes(path, Vec::new()))
        }
        read => read,
    }
}
