//! What the campaign's screens touch.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

#[derive(SystemParam)]
pub(in crate::campaign) struct CampaignData<'w> {
    pub progress: Res<'w, Progress>,
    pub bindings: Res<'w, Bindings>,
    pub settings: Res<'w, Settings>,
}
