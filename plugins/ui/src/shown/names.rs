//! What the players are called.

use ecsnake_core::host::{Followed, Kind, Registry};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;

/// Where the names come from. A replay's world has no settings.
pub(super) struct Names<'a> {
    pub round: &'a Round,
    pub registry: &'a Registry,
    pub followed: Option<&'a Followed>,
    pub settings: Option<&'a Settings>,
}

impl Names<'_> {
    /// Who is in a seat, if that is known.
    pub fn of(&self, seat: usize) -> Option<String> {
        let spec = self.round.spec();
        if let Some(followed) = self.followed
            && let Some(Some(name)) = followed.names.get(seat)
        {
            return Some(name.clone());
        }
        match name_in_spec(self.registry, spec, seat) {
            None if self.is_owners_seat(seat) => Some(self.settings?.name.to_string()),
            name => name,
        }
    }

    /// The name in the settings is that of the first person at this keyboard.
    fn is_owners_seat(&self, seat: usize) -> bool {
        let players_before = &self.round.spec().players[..seat];
        let is_played_here = self.followed.is_none() && !self.round.is_replay();
        is_played_here && !players_before.contains(&Player::Human)
    }
}

/// What a spec tells of who is in a seat. It need not name a person.
pub(crate) fn name_in_spec(registry: &Registry, spec: &RoundSpec, seat: usize) -> Option<String> {
    match (spec.name_of(seat), &spec.players[seat]) {
        (Some(name), _) => Some(name.to_owned()),
        (None, Player::Bot(id)) => Some(bot_name(registry, id)),
        (None, Player::Human) => None,
        (None, _) => Some(say!("ruled-snake")),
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
