//! What a touch screen is to offer beside the game.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Bindings, Hand};

use crate::frame::DrawnMenu;
use crate::navigation::stack::{Stack, with_top};
use crate::shown::round::{Origin, ShownRound};
use crate::widgets::button::Button;
use crate::widgets::key_names::action_title;

/// What a touch screen is to offer in place of keys, for its host to pass on.
#[derive(Resource, Clone, Default, PartialEq, Debug)]
pub struct Controls {
    /// In order.
    pub buttons: Vec<Button>,
    /// Whether swipes steer a round. Otherwise they scroll.
    pub is_steering: bool,
    /// Whether the top screen is waiting for a line of text.
    pub takes_text: bool,
}

/// It is exclusive because each screen says for itself what data it needs.
pub(super) fn list_controls(world: &mut World) {
    let mut buttons = with_top(world, |screen| screen.buttons());
    let is_steering = is_round_in_front(world);
    if is_steering {
        buttons.extend(action_buttons(world));
    }

    let takes_text = world.resource::<Stack>().top_flags().takes_text;
    world.resource_mut::<Controls>().set_if_neq(Controls {
        buttons,
        is_steering,
        takes_text,
    });
}

/// Whether a round is shown, with no box over it.
pub(super) fn is_round_in_front(world: &World) -> bool {
    world.contains_resource::<ShownRound>() && !world.resource::<DrawnMenu>().has_dialog
}

fn action_buttons(world: &World) -> Vec<Button> {
    let round = world.resource::<ShownRound>();
    if round.origin == Origin::Replay || round.has_ended || round.local_seats.seats().is_empty() {
        return Vec::new();
    }

    let bindings = world.resource::<Bindings>();
    let mut buttons = Vec::new();
    for action in &round.actions {
        if let Some(&key) = bindings
            .keys_of(action, Hand::First, &round.actions)
            .first()
        {
            let title = action_title(world.resource(), action, Hand::First);
            buttons.push(Button {
                is_held: true,
                ..Button::new(key, title)
            });
        }
    }
    buttons
}
