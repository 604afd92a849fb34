//! The rounds that were last put together under Custom game, and on a mode's own form.

use std::path::PathBuf;

use ecsnake_core::prelude::RoundSpec;
use serde::{Deserialize, Serialize};

use crate::file::error::FileError;
use crate::file::json::{self, Format};
use crate::store::Store;

#[derive(Serialize, Deserialize)]
struct Choices {
    round: RoundSpec,
}

impl Format for Choices {
    const NAME: &str = "ecsnake-choices";
    const VERSION: u64 = 1;
    /// The largest level is a megabyte, in a thousand rows.
    const MOST_BYTES: u64 = 4 << 20;
    const MOST_VALUES: usize = 10_000;
}

impl Store {
    fn choices_path(&self, mode: Option<&str>) -> PathBuf {
        match mode {
            Some(mode) => self.data.join(format!("choices-{mode}.json")),
            None => self.data.join("choices.json"),
        }
    }

    /// The last choices on this mode's form, or with no mode those of Custom game.
    pub fn load_choices(&self, mode: Option<&str>, notices: &mut Vec<String>) -> Option<RoundSpec> {
        let choices: Choices = self.load(&self.choices_path(mode), notices)?;
        Some(choices.round)
    }

    /// Remembers these.
    pub fn save_choices(
        &self,
        mode: Option<&str>,
        round: RoundSpec,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let path = self.choices_path(mode);
        let lock = self.lock(&path)?;
        json::read_for_update::<Choices>(&lock, &path, notices)?;
        json::write(&path, &Choices { round })
    }
}
