//! The campaign's screens.

mod ending;
mod map;
mod picture;
mod won;

pub(super) use map::StageMap;
pub(super) use won::WinScreen;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

/// What they touch.
#[derive(SystemParam)]
pub(in crate::campaign) struct CampaignData<'w> {
    pub progress: Res<'w, Progress>,
    pub bindings: Res<'w, Bindings>,
    pub settings: Res<'w, Settings>,
}
