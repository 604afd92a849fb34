//! The step from the lobby into a room.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::{Go, Painter, Screen};

use super::following::InRoom;
use super::room::RoomScreen;
use super::rules::try_rules;
use super::{ThisGuest, game_for_a_room};
use crate::lobby::visit::Visit;
use crate::rooms::plan::Plan;
use crate::rooms::room::Room;

/// A screen that leads on as soon as it opens: into a room, or to the reason why not. It takes the
/// whole world, since a new room's game is built like this one.
pub(super) enum Entering {
    QuickMatch,
    Room(u32),
    NewRoom(Box<RoundSpec>),
}

impl Entering {
    fn enter(&self, visit: &Visit, world: &World) -> Result<Arc<Room>, String> {
        let opponent = &visit.lobby.config.opponent;
        match self {
            Self::Room(number) => visit.join(*number).ok_or_else(|| say!("room-full")),
            Self::QuickMatch => match visit.join_quick_match() {
                Some(room) => Ok(room),
                None => {
                    let game = game_for_a_room(world);
                    visit.open_room(Plan::quick_match(opponent, &game)?, game)
                }
            },
            Self::NewRoom(request) => {
                let (plan, game) = try_rules(world, request)?;
                visit.open_room(plan, game)
            }
        }
    }
}

impl Screen for Entering {
    fn opened(&mut self, world: &mut World) -> Go {
        let visit = world.resource::<ThisGuest>().0.clone();
        let room = match self.enter(&visit, world) {
            Ok(room) => room,
            Err(reason) => return Go::back_then(Go::Tell(reason)),
        };

        world.insert_resource(InRoom::new(room, visit.contact.name.clone()));
        let into_room = Go::back_then(Go::open(RoomScreen::default()));
        match self {
            // The form closes too.
            Self::NewRoom(_) => Go::back_then(into_room),
            Self::QuickMatch | Self::Room(_) => into_room,
        }
    }

    fn draw(&self, _: &World, _: &mut Painter) {}

    fn key(&mut self, _: &mut World, _: Key) -> Go {
        Go::Stay
    }

    fn open_to_guests(&self) -> bool {
        true
    }
}
