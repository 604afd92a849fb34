//! The form on which a room's rules are chosen.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::following::InRoom;
use super::{ThisGuest, game_for_a_room};
use crate::rooms::plan::{Plan, SUDDEN_DEATH};

pub(super) fn rules_form(mut request: RoundSpec) -> CustomGame {
    // The room sees to these itself.
    request.modifiers.remove(SUDDEN_DEATH);
    request.tick_ms = None;
    CustomGame::new(request).shared(say!("room-rules"), &[SUDDEN_DEATH])
}

/// The plan for these rules, and the game that it was tried in. That is done in the guest's own
/// app, so that a bot which refuses the board says so in their language.
pub(super) fn try_rules(world: &World, request: &RoundSpec) -> Result<(Plan, Game), String> {
    let opponent = &world.resource::<ThisGuest>().0.lobby.config.opponent;
    let mut game = game_for_a_room(world);
    let plan = Plan::custom(request.clone(), opponent, &game)?;
    plan.try_out(&mut game)?;
    Ok((plan, game))
}

/// A screen that gives the guest's room these rules as soon as it opens, and closes the form. It
/// takes the whole world, since they are tried in a game that is built like this one.
pub(super) struct ChangingRules(pub RoundSpec);

impl ChangingRules {
    fn change(&self, world: &World) -> Result<(), String> {
        let lobby = &world.resource::<ThisGuest>().0.lobby;
        let (plan, _) = try_rules(world, &self.0)?;

        let in_room = world.get_resource::<InRoom>();
        if !in_room.is_some_and(|in_room| in_room.room.change_plan(plan)) {
            return Err(say!("match-has-begun"));
        }
        lobby.roster().tell_lobby();
        Ok(())
    }
}

impl Screen for ChangingRules {
    fn opened(&mut self, world: &mut World) -> Go {
        match self.change(world) {
            Ok(()) => Go::back_then(Go::Back),
            Err(reason) => Go::back_then(Go::Tell(reason)),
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
