//! Mistakes in a plugin that play would pass over in silence. In a test, each is a panic.

use bevy_ecs::prelude::*;

use crate::board::pieces::{LookId, LooksInPlay};
use crate::drawing::overlay::Overlay;
use crate::keys::bindings::{Bindings, Hand};
use crate::registry::Registry;
use crate::round::Round;
use crate::spec::typos::{Name, UnknownNames, collect_unknown_names};

/// Runs something that may call a plugin's code, and then [checks](assert_no_mistakes) it.
#[track_caller]
pub(super) fn run_and_check<R>(world: &mut World, run: impl FnOnce(&mut World) -> R) -> R {
    let (result, unknown_names) = collect_unknown_names(|| run(world));
    assert_no_mistakes(world, unknown_names);
    result
}

/// Panics if a plugin used a name that nothing has registered, or a key that is taken.
#[track_caller]
pub fn assert_no_mistakes(world: &World, unknown_names: UnknownNames) {
    let mistake = misspelt_name(world, unknown_names)
        .or_else(|| unregistered_look(world))
        .or_else(|| taken_key(world));
    if let Some(mistake) = mistake {
        panic!("{mistake}");
    }
}

fn misspelt_name(world: &World, unknown_names: UnknownNames) -> Option<String> {
    let registry = world.resource::<Registry>();
    let is_action = |id: &str| registry.all_actions().iter().any(|known| known.id() == id);

    unknown_names.0.into_iter().find_map(|name| match name {
        Name::Action(id) if !is_action(&id) => Some(format!(
            "a system asked about the action {id:?}, which no mode or modifier declares"
        )),
        Name::Option(name) if registry.owner_of_option(&name).is_none() => Some(format!(
            "a system asked for the option {name:?}, which no mode, modifier or bot declares"
        )),
        _ => None,
    })
}

fn unregistered_look(world: &World) -> Option<String> {
    let registry = world.resource::<Registry>();
    let on_board = world.resource::<LooksInPlay>().0.iter();
    let painted = world.resource::<Overlay>().looks();

    let id = on_board
        .map(|&LookId(id)| id)
        .chain(painted)
        .find(|id| registry.look(id).is_none())?;
    Some(format!(
        "something has the look {id:?}, which is not registered: see `register_look`"
    ))
}

/// A default key that the game, or an earlier action of the round, has by default too.
fn taken_key(world: &World) -> Option<String> {
    let actions = world.get_resource::<Round>()?.actions();
    for action in actions {
        for hand in [Hand::First, Hand::Second] {
            if let Some(key) = action.default_keys()[hand as usize]
                && Bindings::default()
                    .keys_of(action, hand, actions)
                    .is_empty()
            {
                let id = action.id();
                return Some(format!(
                    "the action {id:?} has the key \"{key}\", which is taken: choose another"
                ));
            }
        }
    }
    None
}
