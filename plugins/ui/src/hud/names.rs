//! What the players are called.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Followed, Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;

use crate::shown::shown_world;

/// Who is in a seat, if that is known.
pub(super) fn player_name(world: &World, seat: usize) -> Option<String> {
    let shown = shown_world(world);
    let round = shown.resource::<Round>();
    let spec = round.spec();

    if let Some(followed) = shown.get_resource::<Followed>()
        && let Some(Some(name)) = followed.names.get(seat)
    {
        return Some(name.clone());
    }
    if let Some(name) = spec.name_of(seat) {
        return Some(name.to_owned());
    }

    match &spec.players[seat] {
        Player::Bot(id) => Some(bot_name(world.resource(), id)),
        Player::Human if spec.humans() == 1 && !round.is_replay() => {
            Some(world.resource::<Settings>().name.to_string())
        }
        Player::Human => None,
        _ => Some(say!("ruled-snake")),
    }
}

/// The seat's number, as its head wears it, and who is in it.
pub(super) fn seat_name(world: &World, seat: usize) -> String {
    let number = seat + 1;
    match player_name(world, seat) {
        Some(name) => say!("named-player", number, name),
        None => say!("player", number),
    }
}

/// Bots at addresses mostly differ by their ports, and a whole address would not fit.
fn bot_name(registry: &Registry, id: &str) -> String {
    let Some((_scheme, address)) = id.split_once("://") else {
        return registry.title(Kind::Bot, id);
    };
    match address.rsplit_once(':') {
        Some((_host, port)) => format!(":{port}"),
        None => address.to_owned(),
    }
}
