//! Levels that are files: one that is named, and those in the user's levels folder.

use std::path::{Path, PathBuf};
use std::{fs, sync::Arc};

use bevy_app::App;
use ecsnake_core::host::{Registry, printable};
use ecsnake_core::prelude::{Level, Register, say};
use ecsnake_levels::{MOST_LEVEL_BYTES, parse_level};
use ecsnake_storage::{Fault, FileError, Store, Text};

use crate::failure::Failure;

/// Anything else in the folder, such as an editor's backup, is not a level.
const EXTENSIONS: [&str; 4] = ["", "txt", "level", "nsnake"];

/// Adds to `warnings` what is wrong with a level that can still be played.
fn read(path: &Path, warnings: &mut Vec<String>) -> Result<Arc<Level>, FileError> {
    let (Text { lossy, damage, .. }, id) = (Text::read(path, MOST_LEVEL_BYTES)?, id_of(path));
    let garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    match (parse_level(&id, &lossy), damage) {
        (Ok(level), Some(damage)) if garbled(level.title()) => {
            warnings.push(say!("level-title-damaged", damage));
            Ok(Level::new(&id, &id, level.rows()).unwrap_or(level).into())
        }
        (Ok(level), _) => Ok(level.into()),
        (Err(error), Some(damage)) if lossy.lines().nth(error.line - 1).is_some_and(garbled) => {
            Err(FileError {
                line: Some(error.line),
                ..damage
            })
        }
        (Err(error), _) => Err(FileError::on_line(path, error.line, &error)),
    }
}

fn id_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The level files in the user's folder, in order of name.
fn folder() -> Vec<PathBuf> {
    let listing = Store::for_user().and_then(|store| fs::read_dir(store.levels_folder()).ok());
    let is_level = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path.is_file()
            && !id_of(path).starts_with('.')
            && EXTENSIONS
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
    };
    let entries = listing.into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_level).collect();
    paths.sort_unstable();
    paths
}

/// The file in the user's folder that has this id or this name.
fn in_folder(name: &str) -> Option<PathBuf> {
    folder().into_iter().find(|path| {
        id_of(path).eq_ignore_ascii_case(name)
            || path
                .file_name()
                .is_some_and(|file| file.eq_ignore_ascii_case(name))
    })
}

/// The level that `--level` names: an id comes before a file.
pub(crate) fn find(
    app: &App,
    name: &str,
    warnings: &mut Vec<String>,
) -> Result<Arc<Level>, Failure> {
    let own = in_folder(name);
    match (app.world().resource::<Registry>().level(name), own) {
        (Ok(known), Some(own)) => {
            if read(&own, warnings).is_ok_and(|level| level == *known) {
                return Ok(known.clone());
            }
            let file = own.file_name().unwrap_or_default().to_string_lossy();
            let mine = if file == name {
                own.display().to_string()
            } else {
                file.into_owned()
            };
            warnings.push(say!("level-hidden", name, mine));
            Ok(known.clone())
        }
        (Ok(known), None) => Ok(known.clone()),
        (Err(_), Some(own)) if id_of(&own).eq_ignore_ascii_case(name) => Ok(read(&own, warnings)?),
        (Err(_), _) => find_file(app, name.as_ref(), warnings),
    }
}

/// The level that `level check` names: a file comes before an id.
pub(crate) fn find_file(
    app: &App,
    path: &Path,
    warnings: &mut Vec<String>,
) -> Result<Arc<Level>, Failure> {
    let name = path.to_string_lossy();
    if let Some(file) = path
        .is_file()
        .then(|| path.to_owned())
        .or_else(|| in_folder(&name))
    {
        return Ok(read(&file, warnings)?);
    }
    match app.world().resource::<Registry>().level(&name) {
        Ok(level) => Ok(level.clone()),
        _ if path.exists() || path.extension().is_some() || path.components().count() > 1 => {
            Ok(read(path, warnings)?)
        }
        Err(mut unknown) => {
            if let ecsnake_core::host::SpecError::Unknown { known, .. } = &mut unknown {
                let own = folder().into_iter().map(|path| id_of(&path));
                known.extend(own.filter(|id| !known.contains(id)).collect::<Vec<_>>());
            }
            Err(unknown.into())
        }
    }
}

/// Registers the levels in the user's folder, and returns what was wrong with any of them.
pub(crate) fn register_folder(app: &mut App) -> Vec<String> {
    let mut problems = Vec::new();
    for path in folder() {
        let registered = read(&path, &mut problems).and_then(|level| {
            match app.world().resource::<Registry>().level(level.id()) {
                Ok(known) if *known == level => {}
                Ok(_) => {
                    return Err(FileError::new(
                        &path,
                        Fault::Invalid(say!("level-name-taken")),
                    ));
                }
                Err(_) => drop(app.register_level(level)),
            }
            Ok(())
        });
        problems.extend(
            registered
                .err()
                .map(|problem| say!("level-skipped", problem)),
        );
    }
    problems
}
