//! The round that was last put together under New game.

use ecsnake_core::prelude::RoundSpec;
use serde::{Deserialize, Serialize};

use crate::error::FileError;
use crate::format;
use crate::format::Format;
use crate::store::Store;

#[derive(Serialize, Deserialize)]
struct Choices {
    round: RoundSpec,
}

impl Format for Choices {
    const NAME: &str = "ecsnake-choices";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 8 << 20;
}

impl Store {
    /// The last choices, if there are any.
    pub fn load_choices(&self, notices: &mut Vec<String>) -> Option<RoundSpec> {
        self.load(&self.data.join("choices.json"), notices)
            .map(|file: Choices| file.round)
    }

    /// Remembers these.
    pub fn save_choices(
        &self,
        round: RoundSpec,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let (lock, path) = (self.lock()?, self.data.join("choices.json"));
        format::read_for_update::<Choices>(&lock, &path, notices)?;
        format::write(&path, &Choices { round })
    }
}
