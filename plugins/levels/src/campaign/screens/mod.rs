//! The campaign's screens.

mod ending;
mod map;
mod picture;
mod won;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

pub(super) use map::StageMap;
pub(super) use won::WinScreen;

/// What they touch.
#[derive(SystemParam)]
pub(in crate::campaign) struct CampaignData<'w> {
    pub progress: Res<'w, Progress>,
    pub bindings: Res<'w, Bindings>,
    pub settings: Res<'w, Settings>,
}
