//! The player's own levels, and which file a name stands for.

use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::{Folders, list_folder};

use crate::file::level_id;
use crate::library::built_in;

/// Anything else in the folder, such as an editor's backup, is not a level.
const EXTENSIONS: [&str; 4] = ["", "txt", "level", "nsnake"];

/// The folder of the player's own levels. The default is for a player who has none.
#[derive(Resource, Clone, Default)]
pub struct LevelFolder(Option<PathBuf>);

impl LevelFolder {
    /// The folder at this path, which need not exist yet.
    pub fn new(path: Option<PathBuf>) -> Self {
        // Absolute, so that one file has one path.
        Self(path.map(|path| std::path::absolute(&path).unwrap_or(path)))
    }

    pub(crate) fn among(folders: &Folders) -> Self {
        Self::new(Some(folders.levels()))
    }

    /// Its level files, in order of name.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.0.as_ref().map(list_folder).unwrap_or_default();
        files.retain(|path| has_level_name(path) && path.is_file());
        files.sort_unstable();
        files
    }

    /// The file that the player means by a name. It is the first of these that there is:
    ///
    /// 1. a level in the folder with that id, such as `maze`;
    /// 2. a file at that path;
    /// 3. a level in the folder with that file name, such as `maze.txt`.
    pub fn find(&self, name: &Path) -> Option<PathBuf> {
        if let Some(file) = self.with_id(&name.to_string_lossy()) {
            return Some(file);
        }
        if name.is_file() {
            return Some(name.to_owned());
        }
        self.files().into_iter().find(|file| {
            let file_name = file.file_name().unwrap_or_default();
            file_name.eq_ignore_ascii_case(name)
        })
    }

    pub(crate) fn with_id(&self, id: &str) -> Option<PathBuf> {
        self.files()
            .into_iter()
            .find(|file| level_id(file).eq_ignore_ascii_case(id))
    }

    /// Whether a file at this path would be one of its levels.
    pub fn holds(&self, file: &Path) -> bool {
        self.0.is_some() && file.parent() == self.0.as_deref() && has_level_name(file)
    }

    /// Where a new level of this id or file name goes. A built-in level would hide one of its id.
    pub(crate) fn new_file(&self, name: &Path) -> Result<PathBuf, String> {
        let mut file = self.0.clone().unwrap_or_default().join(name);
        if file.extension().is_none() || !has_level_name(&file) {
            file.add_extension("txt");
        }

        if built_in(&level_id(&file)).is_some() {
            return Err(say!("name-is-built-in", name = level_id(&file)));
        }
        Ok(file)
    }
}

fn has_level_name(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_hidden = level_id(path).starts_with('.');
    let is_known = |known: &&str| extension.eq_ignore_ascii_case(known);

    !is_hidden && EXTENSIONS.iter().any(is_known)
}
