//! The boxes that ask for a drawing's size and its name.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::drawing::Drawing;
use super::grid::{GridSize, LONGEST_SIDE, LevelGrid};

pub(super) const LONGEST_TITLE: usize = 40;
const LONGEST_SIZE_TEXT: usize = 9;

/// What the player is asked to type.
#[derive(Clone, Copy)]
pub(super) enum Property {
    Size,
    Title,
}

impl Property {
    pub fn prompt(self, grid: &LevelGrid) -> Prompt {
        match self {
            Self::Size => Prompt::new(
                say!("level-size"),
                grid.size().to_string(),
                LONGEST_SIZE_TEXT,
            ),
            Self::Title => Prompt::new(say!("level-name"), &grid.title, LONGEST_TITLE),
        }
    }

    pub fn set(self, drawing: &mut Drawing, text: &str) -> Result<(), String> {
        match self {
            Self::Size => match text.parse::<Size>().map(GridSize::from) {
                Ok(size) if size.is_editable() => drawing.resize(size),
                _ => return Err(say!("bad-level-size", side = LONGEST_SIDE)),
            },
            Self::Title if text.trim().is_empty() => return Err(say!("type-a-name")),
            Self::Title => drawing.rename(text.trim()),
        }
        drawing.finish_step();
        Ok(())
    }
}
