//! What plugins remember from one run of the game to the next.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

/// Named numbers that are kept on disk, such as the campaign stage reached.
///
/// Write them in [`Rule::on_end`](crate::prelude::Rule::on_end) if the round
/// [counts](crate::prelude::Round::counts), and read them in
/// [`Rule::prepare`](crate::prelude::Rule::prepare). Reading them during a round breaks replays.
#[derive(Resource, Clone, Default, PartialEq, Eq, Debug)]
pub struct Progress(BTreeMap<String, u64>);

impl Progress {
    /// The number under a key, or 0.
    pub fn get(&self, key: &str) -> u64 {
        self.0.get(key).copied().unwrap_or(0)
    }

    /// Remembers a number. Start the key with your plugin's id.
    pub fn set(&mut self, key: &str, value: u64) {
        self.0.insert(key.to_owned(), value);
    }

    /// Every key and number.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.iter().map(|(key, &value)| (key.as_str(), value))
    }
}
