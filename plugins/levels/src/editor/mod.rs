//! The level editor, and the ways into it.

mod document;
mod easel;
mod screen;
mod sheet;

use std::path::{Path, PathBuf};
use std::{collections::BTreeSet, ffi::OsString, fs};

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use crate::library::is_built_in;
use document::{drafted, id_of};
use screen::Editor;

pub(crate) fn plugin(app: &mut App) {
    let edit = |world: &mut World, arguments: &[OsString]| edit(world, arguments[0].as_ref());
    let command = Subcommand::opening("level edit", "Draw a level, new or old", edit);
    app.register_entry(MenuEntry::new("editor", "Level editor", |_| {
        Go::open(Shelf::default())
    }))
    .register_subcommand(command.argument("FILE", "A file, or a name in your levels folder"));
}

/// A bare name that is no file here is one in the levels folder.
fn edit(world: &mut World, path: &Path) -> Result<Go, String> {
    let is_bare = !path.is_file() && path.components().count() == 1;
    let Some(folder) = levels_folder(world).filter(|_| is_bare) else {
        return Editor::open(world, path);
    };
    let known = own_levels(world)
        .into_iter()
        .find(|own| *own == folder.join(path) || path.as_os_str().eq_ignore_ascii_case(id_of(own)));
    match known {
        Some(own) => Editor::open(world, &own),
        None if is_built_in(&id_of(path)) => Err(say!("name-is-built-in", name = id_of(path))),
        None if path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("txt")) =>
        {
            Editor::open(world, &folder.join(path))
        }
        None => Editor::open(world, &folder.join(path).with_added_extension("txt")),
    }
}

fn own_levels(world: &World) -> BTreeSet<PathBuf> {
    let files = levels_folder(world)
        .and_then(|it| fs::read_dir(it).ok())
        .into_iter()
        .flatten()
        .flatten();
    let is_level = |path: &PathBuf| path.is_file() && !id_of(path).starts_with('.');
    files
        .map(|file| file.path())
        .filter(is_level)
        .chain(drafted(world))
        .collect()
}

/// Chooses what to edit.
#[derive(Default)]
struct Shelf {
    menu: Menu,
}

fn items(world: &World) -> Vec<MenuItem<Option<PathBuf>>> {
    let drafts = drafted(world);
    let item = |path: PathBuf| {
        let note = if drafts.contains(&path) {
            say!("has-draft")
        } else {
            String::new()
        };
        MenuItem::new(Some(path.clone()), id_of(&path)).showing(note)
    };
    [MenuItem::new(None, say!("new-level"))]
        .into_iter()
        .chain(own_levels(world).into_iter().map(item))
        .collect()
}

fn take_name(world: &mut World, name: &str) -> Result<Go, String> {
    let is_plain = |c: char| c.is_alphanumeric() || " -_".contains(c);
    match name.trim() {
        name if !name.is_empty() && name.chars().all(is_plain) => edit(world, name.as_ref()),
        _ => Err(say!("type-a-name")),
    }
}

impl Screen for Shelf {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        match self.menu.handle(world, &items(world), key) {
            MenuEvent::Chosen(Some(path), _) => Editor::open(world, &path).unwrap_or_else(Go::Tell),
            MenuEvent::Chosen(None, _) => {
                Go::open(Prompt::new(say!("level-name"), "", 40, take_name))
            }
            MenuEvent::Back => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let area = paint.page(&say!("entry-editor"), &say!("shelf-footer"));
        self.menu
            .draw(paint, area.centred(44, area.height), &items(world));
    }
}
