//! What plugins remember from one run of the game to the next.

use std::collections::BTreeMap;
use std::{fmt, sync::Arc};

use bevy_ecs::prelude::*;

/// Named numbers that are kept on disk, such as the campaign stage reached.
///
/// Change them at any time; in a round, do so only if it [counts](crate::prelude::Round::counts).
/// Read them in [`Rule::prepare`](crate::prelude::Rule::prepare), since a rule that reads them
/// during a round breaks replays.
#[derive(Resource, Clone, Default)]
pub struct Progress {
    values: BTreeMap<String, u64>,
    /// What the file has yet to be told. Another game may be changing it too.
    changes: Vec<Change>,
}

type ChangeFn = Arc<dyn Fn(&mut Progress) + Send + Sync>;

/// A change that can be made again, to the file as it is by then.
#[derive(Clone)]
enum Change {
    /// From [`Progress::set`].
    Set {
        /// Which number.
        key: String,
        /// What this game took it to be.
        from: u64,
        /// What it was set to.
        to: u64,
    },
    /// From [`Progress::update`].
    Update(ChangeFn),
}

impl Progress {
    /// The number under a key, or 0.
    pub fn get(&self, key: &str) -> u64 {
        self.values.get(key).copied().unwrap_or(0)
    }

    /// Remembers a number. Start the key with your plugin's id.
    ///
    /// If another game has set the same key meanwhile, the higher number stays.
    pub fn set(&mut self, key: &str, value: u64) {
        let from = self.values.insert(key.to_owned(), value).unwrap_or(0);
        if from == value {
            return;
        }

        // A key that is set on every move is still one change.
        for change in self.changes.iter_mut().rev() {
            match change {
                Change::Set { key: same, to, .. } if same == key => {
                    *to = value;
                    return;
                }
                Change::Set { .. } => {}
                Change::Update(_) => break,
            }
        }
        self.changes.push(Change::Set {
            key: key.to_owned(),
            from,
            to: value,
        });
    }

    /// Makes a change that depends on the numbers, such as adding to a count.
    ///
    /// `change` runs now, and again on the stored numbers while the file is locked. So it comes
    /// out right even when two games are open.
    pub fn update(&mut self, change: impl Fn(&mut Self) + Send + Sync + 'static) {
        let change = Change::Update(Arc::new(change));
        change.apply_to(self);
        self.changes.push(change);
    }

    /// Every key and number.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u64)> {
        self.values
            .iter()
            .map(|(key, &value)| (key.as_str(), value))
    }

    /// Whether it has changed since [`Self::take_changes`].
    #[doc(hidden)]
    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    /// The changes that are to be written, as a function that makes them again.
    #[doc(hidden)]
    pub fn take_changes(&mut self) -> ChangeFn {
        let changes = std::mem::take(&mut self.changes);
        Arc::new(move |progress| {
            for change in &changes {
                change.apply_to(progress);
            }
        })
    }

    /// Takes the stored numbers, and makes the changes that they lack again.
    #[doc(hidden)]
    pub fn rebase_on(&mut self, mut stored: Self) {
        for change in &self.changes {
            change.apply_to(&mut stored);
        }
        self.values = stored.values;
    }
}

impl Change {
    /// Makes the change, without noting it as a new one.
    fn apply_to(&self, progress: &mut Progress) {
        match self {
            Self::Set { key, from, to } => {
                let value = progress.values.entry(key.clone()).or_default();
                let is_untouched = value == from;
                *value = if is_untouched { *to } else { (*value).max(*to) };
            }
            Self::Update(change) => {
                let mut changed = Progress::from(progress.values.clone());
                change(&mut changed);
                progress.values = changed.values;
            }
        }
    }
}

impl From<BTreeMap<String, u64>> for Progress {
    fn from(values: BTreeMap<String, u64>) -> Self {
        Self {
            values,
            changes: Vec::new(),
        }
    }
}

impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Eq for Progress {}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values.fmt(f)
    }
}
