//! What a player sees and presses: the board, the side panel, the menus and the themes.
//!
//! Screens form a stack. Keys go to the top one, and it draws itself on the canvas.

mod input;
mod launch;
mod menu;
mod paint;
mod preferences;
mod render;
mod round;
mod screens;
mod skin;
mod stack;
mod theme;

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::Stream;

pub use launch::{open_menu, open_replay, open_round};
pub use render::draw_everything;
pub use screens::{new_game::LevelProblems, notice::Told};

/// The user interface. It needs the core, terminal and storage plugins.
#[derive(Resource, Clone, Debug)]
pub struct UiPlugin {
    /// Draw in ASCII whatever the settings say.
    pub ascii: bool,
    /// Where the seeds of new rounds come from.
    pub entropy: u64,
    /// The bot that "Watch a bot" suggests.
    pub featured_bot: String,
}

impl Plugin for UiPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .insert_resource(launch::Seeds::new(Stream::new(self.entropy, "seeds")))
            .add_plugins((
                preferences::plugin,
                input::plugin,
                stack::plugin,
                round::plugin,
                render::plugin,
            ));
    }
}
