//! The level editor, and the ways into it.
//!
//! [`picker`] chooses a level and [`screen`] edits it. What is being edited is a [`drawing`]: a
//! [`grid`] with its undo history. It comes from a [`document`], and is kept among the [`drafts`]
//! if the game closes before it is saved.

mod data;
mod document;
mod drafts;
mod drawing;
mod flaws;
mod grid;
mod mirror;
mod panel;
mod pen;
mod picker;
mod prompts;
mod screen;
mod view;

use std::ffi::OsString;
use std::path::Path;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_ui::screen_api::*;

use crate::folder::LevelFolder;
use picker::LevelPicker;
use screen::Editor;

pub(crate) fn plugin(app: &mut App) {
    let open_picker = |world: &mut World| Go::open(LevelPicker::new(world.resource()));
    app.register_entry(MenuEntry::new("editor", "Level editor", open_picker));

    app.register_subcommand(
        Subcommand::opening("level edit", "Draw a level, new or old", edit_command)
            .argument("FILE", "A file, or a name in your levels folder"),
    );
}

/// A name that stands for no file yet is a new level: in the levels folder, unless it is a path.
fn edit_command(world: &mut World, arguments: &[OsString]) -> Result<Go, String> {
    let name = Path::new(&arguments[0]);
    let folders = world.resource::<Folders>();
    let folder = LevelFolder::among(folders);

    let path = match folder.find(name) {
        Some(file) => file,
        None if name.components().count() > 1 => name.to_owned(),
        None => folder.new_file(name)?,
    };
    Editor::open(folders, &path)
}
