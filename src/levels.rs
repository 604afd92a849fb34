//! Levels that are files: one that is named, and those in the user's levels folder.

use std::{fs, path::Path, sync::Arc};

use bevy_app::App;
use ecsnake_core::host::{Registry, printable};
use ecsnake_core::prelude::{Level, Register};
use ecsnake_obstacles::{MOST_LEVEL_BYTES, parse_level};
use ecsnake_storage::{Fault, FileError, Store, read_text};

use crate::failure::Failure;

/// Anything else in the folder, such as an editor's backup, is not a level.
const EXTENSIONS: [&str; 4] = ["", "txt", "level", "nsnake"];

pub(crate) fn read(path: &Path) -> Result<Level, FileError> {
    let text = read_text(path, MOST_LEVEL_BYTES)?;
    parse_level(&id_of(path), &text).map_err(|error| FileError::on_line(path, error.line, &error))
}

fn id_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The level that `--level` names.
pub(crate) fn find(app: &mut App, name: &str) -> Result<Arc<Level>, Failure> {
    let lookup = |app: &App| app.world().resource::<Registry>().level(name).cloned();
    if let Ok(level) = lookup(app) {
        return Ok(level);
    }
    let problems = register_folder(app);
    let broken =
        problems.into_iter().find(|problem| id_of(&problem.path).eq_ignore_ascii_case(name));
    let path = Path::new(name);
    match (lookup(app), broken) {
        (Ok(level), _) => Ok(level),
        _ if path.exists() || path.extension().is_some() || path.components().count() > 1 => {
            Ok(Arc::new(read(path)?))
        }
        (Err(_), Some(problem)) => Err(problem.into()),
        (Err(unknown), None) => Err(unknown.into()),
    }
}

/// Registers the levels in the user's folder, and returns what was wrong with any others.
pub(crate) fn register_folder(app: &mut App) -> Vec<FileError> {
    let listing = Store::for_user().and_then(|store| fs::read_dir(store.levels_folder()).ok());
    let mut paths: Vec<_> =
        listing.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort_unstable();
    let is_level = |path: &&std::path::PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path.is_file()
            && !id_of(path).starts_with('.')
            && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let mut register = |path: &Path| {
        let level = read(path)?;
        match app.world().resource::<Registry>().level(level.id()) {
            Ok(known) if **known == level => {}
            Ok(_) => {
                return Err(FileError::new(
                    path,
                    Fault::Invalid("another level has this name, so rename the file".to_owned()),
                ));
            }
            Err(_) => drop(app.register_level(level)),
        }
        Ok(())
    };
    paths.iter().filter(is_level).filter_map(|path| register(path).err()).collect()
}
