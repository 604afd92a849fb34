//! The screens that only guests see: the lobby, and a room. All the others are the game's own.

mod entering;
pub(crate) mod following;
pub(crate) mod lobby;
pub(crate) mod room;

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::lobby::visit::Visit;

/// The guest whose app this is.
#[derive(Resource)]
pub(crate) struct ThisGuest(pub Arc<Visit>);

/// The time from the server to the guest's terminal and back, if that is known.
#[derive(Resource, Default)]
pub(crate) struct Delay(pub Option<Duration>);
