//! The boxes that ask for a drawing's size and its name.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::drawing::Drawing;
use super::grid::{GridSize, LONGEST_SIDE, LevelGrid};

pub(super) const LONGEST_TITLE: usize = 40;
const LONGEST_SIZE_TEXT: usize = 9;

pub(super) fn ask_for_size(grid: &LevelGrid) -> Go {
    let resize = |world: &mut World, text: &str| {
        let size = match text.parse::<Size>().map(GridSize::from) {
            Ok(size) if size.is_editable() => size,
            _ => return Err(say!("bad-level-size", side = LONGEST_SIDE)),
        };
        let mut drawing = world.resource_mut::<Drawing>();
        drawing.resize(size);
        drawing.finish_step();
        Ok(Go::Stay)
    };
    let size = grid.size().to_string();
    Go::open(Prompt::new(
        say!("level-size"),
        size,
        LONGEST_SIZE_TEXT,
        resize,
    ))
}

pub(super) fn ask_for_title(grid: &LevelGrid) -> Go {
    let rename = |world: &mut World, text: &str| {
        if text.trim().is_empty() {
            return Err(say!("type-a-name"));
        }
        let mut drawing = world.resource_mut::<Drawing>();
        drawing.rename(text.trim());
        drawing.finish_step();
        Ok(Go::Stay)
    };
    Go::open(Prompt::new(
        say!("level-name"),
        &grid.title,
        LONGEST_TITLE,
        rename,
    ))
}
