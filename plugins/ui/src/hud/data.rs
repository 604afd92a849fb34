//! What the panel and the bottom line are made from.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::host::{Bindings, Registry};
use ecsnake_storage::Scores;

use crate::shown::round::ShownRound;
use crate::theme::skin::Skin;

#[derive(SystemParam)]
pub(crate) struct HudData<'w> {
    pub round: Res<'w, ShownRound>,
    pub registry: Res<'w, Registry>,
    pub bindings: Res<'w, Bindings>,
    pub skin: Res<'w, Skin>,
    scores: Res<'w, Scores>,
}

impl HudData<'_> {
    /// The top score of the round's table.
    pub fn best(&self) -> Option<u32> {
        let top_entry = self.scores.entries(&self.round.table).first()?;
        Some(top_entry.score)
    }
}
