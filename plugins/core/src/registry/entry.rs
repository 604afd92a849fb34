//! How registered things are named, and why one may be refused.

use crate::say;

/// The kinds of thing that have ids.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// See [`Mode`](crate::prelude::Mode).
    Mode,
    /// See [`Modifier`](crate::prelude::Modifier).
    Modifier,
    /// See [`Bot`](crate::prelude::Bot).
    Bot,
    /// See [`Level`](crate::prelude::Level).
    Level,
    /// See [`Look`](crate::prelude::Look).
    Look,
}

/// How a registered thing is named and explained.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name on the command line and in files.
    pub id: String,
    /// The name in menus.
    pub title: String,
    /// One line about it.
    pub help: String,
    /// Whether menus offer it only [to the authors of bots](crate::prelude::Rule::for_bot_authors).
    pub is_for_bot_authors: bool,
    /// Whether it comes with the game, and so gives way to an outsider's of the same id.
    pub(super) bundled: bool,
}

impl Entry {
    pub(super) fn new(id: &str, title: &str, help: &str) -> Self {
        Self {
            id: id.to_owned(),
            title: title.to_owned(),
            help: help.to_owned(),
            is_for_bot_authors: false,
            bundled: false,
        }
    }
}

/// Why a round cannot be played.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum SpecError {
    /// It names something that no plugin registered.
    #[error("{}", say!("unknown-id", kind, id = format!("{id:?}"), count = known.len(), known = known.join(", ")))]
    Unknown {
        /// What was wanted.
        kind: Kind,
        /// Under which id.
        id: String,
        /// The ids that there are.
        known: Vec<String>,
    },
    /// Its parts do not go together, for this reason.
    #[error("{0}")]
    Refused(String),
}
