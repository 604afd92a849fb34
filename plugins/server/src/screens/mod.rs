//! The screens that only guests see: the lobby, and a room. All the others are the game's own.

mod entering;
pub(crate) mod following;
pub(crate) mod lobby;
mod phrases;
pub(crate) mod room;
mod rules;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::lobby::visit::Visit;

/// The guest whose app this is.
#[derive(Resource)]
pub(crate) struct ThisGuest(pub Arc<Visit>);
