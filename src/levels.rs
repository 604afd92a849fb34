//! The levels that the command line names, and those in the player's levels folder.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use bevy_app::App;
use ecsnake_core::host::{Kind, Registry, SpecError};
use ecsnake_core::prelude::{Level, Register, say};
use ecsnake_levels::{LevelFolder, level_id, load_level};
use ecsnake_storage::Store;

use crate::failure::Failure;

/// Tells the app where the player's levels are. With no store, there are none.
pub(crate) fn use_folder_of(store: Option<&Store>, app: &mut App) {
    app.insert_resource(LevelFolder::new(store.map(Store::levels_folder)));
}

/// The level that a name stands for: a registered one, or else a [file](LevelFolder::find).
/// Adds to `warnings` whatever the player should know all the same.
pub(crate) fn find(
    app: &App,
    name: impl AsRef<Path>,
    warnings: &mut Vec<String>,
) -> Result<Arc<Level>, Failure> {
    let name = name.as_ref();
    let id = name.to_string_lossy();
    let folder = folder_of(app);

    match (
        app.world().resource::<Registry>().level(&id),
        folder.find(name),
    ) {
        (Ok(registered), None) => Ok(registered.clone()),
        (Ok(registered), Some(file)) => {
            let is_the_same = load_level(&file).is_ok_and(|own| own.level == **registered);
            if !is_the_same {
                let mine = unambiguous_name(&file, &folder);
                warnings.push(say!("level-hidden", name = id, mine));
            }
            Ok(registered.clone())
        }
        (Err(_), Some(file)) => load(&file, warnings).map_err(Failure::new),
        // It may be a pipe. If not, the system says best what is wrong with it.
        (Err(_), None) if looks_like_a_path(name) => load(name, warnings).map_err(Failure::new),
        (Err(unknown), None) => Err(listing_own_levels(unknown, &folder).into()),
    }
}

/// Registers the levels in the player's folder, and returns what was wrong with any of them.
pub(crate) fn register_folder(app: &mut App) -> Vec<String> {
    let mut taken = levels_by_id(app.world().resource());
    let mut problems = Vec::new();

    for file in folder_of(app).files() {
        let level = match load(&file, &mut problems) {
            Ok(level) => level,
            Err(problem) => {
                problems.push(say!("level-skipped", problem));
                continue;
            }
        };

        let id = level.id().to_ascii_lowercase();
        match taken.get(&id) {
            None => {
                app.register_level(level.clone());
                taken.insert(id, level);
            }
            Some(copy) if *copy == level => {}
            Some(_) => {
                let problem = format!("{}: {}", file.display(), say!("level-name-taken"));
                problems.push(say!("level-skipped", problem));
            }
        }
    }
    problems
}

fn folder_of(app: &App) -> LevelFolder {
    app.world().get_resource().cloned().unwrap_or_default()
}

fn load(file: &Path, warnings: &mut Vec<String>) -> Result<Arc<Level>, String> {
    let loaded = load_level(file)?;
    warnings.extend(loaded.warning);
    Ok(loaded.level.into())
}

/// The ids are in lower case. Asking the registry for each new id would make an error that lists
/// all the others.
fn levels_by_id(registry: &Registry) -> HashMap<String, Arc<Level>> {
    registry
        .entries(Kind::Level)
        .flat_map(|entry| registry.level(&entry.id))
        .map(|level| (level.id().to_ascii_lowercase(), level.clone()))
        .collect()
}

fn looks_like_a_path(name: &Path) -> bool {
    name.exists() || name.extension().is_some() || name.components().count() > 1
}

/// A name for the file that is not its id.
fn unambiguous_name(file: &Path, folder: &LevelFolder) -> String {
    match (file.file_name(), file.extension()) {
        (Some(name), Some(_)) if folder.holds(file) => name.display().to_string(),
        _ => Path::new(".").join(file).display().to_string(),
    }
}

fn listing_own_levels(mut error: SpecError, folder: &LevelFolder) -> SpecError {
    if let SpecError::Unknown { known, .. } = &mut error {
        let mut listed: BTreeSet<String> = known.iter().cloned().collect();
        for file in folder.files() {
            if listed.insert(level_id(&file)) {
                known.push(level_id(&file));
            }
        }
    }
    error
}
