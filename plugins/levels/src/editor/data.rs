//! What the editor's screens touch.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

#[derive(SystemParam)]
pub(super) struct EditorData<'w, 's> {
    pub bindings: Res<'w, Bindings>,
    pub folders: Res<'w, Folders>,
    pub exit_message: ResMut<'w, ExitMessage>,
    pub commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
}

impl EditorData<'_, '_> {
    /// The player's usual round, on this level.
    pub fn round_on(&self, level: Level) -> RoundSpec {
        let mut round = self.settings.usual_round();
        round.level = Some(level.into());
        round
    }
}
