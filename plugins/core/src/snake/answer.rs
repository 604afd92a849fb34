//! How a slow bot answered a move, and the record of that in a replay.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::say;

/// A replay of a very long round stays small by forgetting the answers past these.
const MOST_ENTRIES: usize = 5_000;

/// How a [`SlowPilot`](crate::prelude::SlowPilot) answered one move.
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// The milliseconds that it took.
    #[serde(rename = "ms")]
    pub millis: u64,
    /// Why it gave no move, if it gave none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub miss: Option<Miss>,
    /// What it said to the other bots.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub shout: String,
}

/// Why a bot gave no move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Miss {
    /// Its time ran out.
    Late,
    /// It could not be reached, or it hung up.
    NoConnection,
    /// It answered with this HTTP status.
    Status(u16),
    /// Its answer was too long to read.
    TooLong,
    /// Its answer was not JSON.
    NotJson,
    /// Its answer held no valid move.
    NoMove,
}

impl Miss {
    /// In the player's language.
    pub fn describe(self) -> String {
        match self {
            Self::Late => say!("miss-late"),
            Self::NoConnection => say!("miss-no-connection"),
            Self::Status(status) => say!("miss-status", status),
            Self::TooLong => say!("miss-too-long"),
            Self::NotJson => say!("miss-not-json"),
            Self::NoMove => say!("miss-no-move"),
        }
    }
}

/// The words that `sim` prints.
impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late => f.write_str("late"),
            Self::NoConnection => f.write_str("no connection"),
            Self::Status(status) => write!(f, "status {status}"),
            Self::TooLong => f.write_str("too long"),
            Self::NotJson => f.write_str("not JSON"),
            Self::NoMove => f.write_str("no valid move"),
        }
    }
}

/// One seat's answers. Each entry holds from its tick until the next entry's.
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct AnswerLog(Vec<Entry>);

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
struct Entry {
    tick: u64,
    #[serde(flatten)]
    answer: Option<Answer>,
}

impl AnswerLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, tick: u64, answer: Option<&Answer>) {
        let is_full = self.0.len() >= MOST_ENTRIES;
        let answer = if is_full { None } else { answer };
        if answer != self.at(tick) {
            let answer = answer.cloned();
            self.0.push(Entry { tick, answer });
        }
    }

    /// The log as it was after this tick.
    pub fn until(&self, tick: u64) -> Self {
        let entries = self.0.iter().take_while(|entry| entry.tick <= tick);
        Self(entries.cloned().collect())
    }

    pub fn at(&self, tick: u64) -> Option<&Answer> {
        let begun = self.0.partition_point(|entry| entry.tick <= tick);
        self.0[..begun].last()?.answer.as_ref()
    }
}
